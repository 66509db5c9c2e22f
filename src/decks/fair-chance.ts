import { createHmac, hash, randomBytes } from 'node:crypto';
import { type Chance, chanceFrom, type Uniform } from '../engine/index.js';

const WORD_RANGE = 2 ** 32;

/** All that a game's shuffles and rolls follow from. docs/fairness.md gives the algorithm. */
export interface ChanceSource {
  /** 256 bits, in hex. */
  readonly seed: string;
  /** What the players added, in the order of the log. */
  readonly entropy: readonly string[];
}

export function randomSeed(): string {
  return randomBytes(32).toString('hex');
}

export function seedFromText(text: string): string {
  return hash('sha256', text);
}

export function commitmentTo(seed: string): string {
  return hash('sha256', Buffer.from(seed, 'hex'));
}

export function keyOf({ seed, entropy }: ChanceSource): Buffer {
  const key = createHmac('sha256', Buffer.from(seed, 'hex'));
  for (const text of entropy) key.update(hash('sha256', text, 'buffer'));
  return key.digest();
}

/** The chance of a game that has already made `drawsMade` draws. */
export function fairChance(source: ChanceSource, drawsMade: number): Chance {
  let key: Buffer | undefined;
  let draw = drawsMade;
  return chanceFrom(() => uniformOf((key ??= keyOf(source)), draw++));
}

/** The numbers of one draw: HMAC-SHA256 in counter mode, read as 32-bit words. */
export function uniformOf(key: Buffer, draw: number): Uniform {
  let block: Buffer = Buffer.alloc(0);
  let blocks = 0;
  const nextWord = (): number => {
    if (block.length === 0)
      block = createHmac('sha256', key).update(`${draw}:${blocks++}`).digest();
    const word = block.readUInt32BE(0);
    block = block.subarray(4);
    return word;
  };
  return (bound) => {
    // Words past the last whole multiple of the bound would favour the small results.
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = nextWord();
      if (word < limit) return word % bound;
    }
  };
}
