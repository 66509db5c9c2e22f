import type { Uniform } from '../../engine/index.js';

const { floor, imul } = Math;

/** A quick generator for imagined chance. It is not fit to deal a real game. */
export function seeded(seed: number): Uniform {
  let counter = seed | 0;
  return (bound: number): number => {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = imul(counter ^ (counter >>> 16), 0x85ebca6b);
    mixed = imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}

export function seedFrom(below: Uniform): number {
  return below(2 ** 30);
}
