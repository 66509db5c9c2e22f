import { seeded, seedFrom } from '../seeded.js';

const SLOTS = 2 ** 13;

/**
 * Random whole numbers, one for each thing that a key can be made of. A key is their sum, so it is the
 * same in any order and is changed by one subtraction. At 48 bits, sums are exact and all but never alike.
 */
export function keyParts(count: number, seed: number): Float64Array {
  const below = seeded(seed);
  return Float64Array.from({ length: count }, () => seedFrom(below) * 2 ** 18 + below(2 ** 18));
}

/** Remembers a number for a key, until another key takes its slot. It makes no garbage. */
export class Memo {
  private readonly slots = new Float64Array(2 * SLOTS);

  /** NaN if it is not known. */
  get(key: number): number {
    const at = 2 * (key & (SLOTS - 1));
    return this.slots[at] === key ? (this.slots[at + 1] ?? NaN) : NaN;
  }

  set(key: number, value: number): number {
    const at = 2 * (key & (SLOTS - 1));
    this.slots[at] = key;
    return (this.slots[at + 1] = value);
  }
}
