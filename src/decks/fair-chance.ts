import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import {
  bytesToHex,
  concatBytes,
  hexToBytes,
  randomBytes,
  utf8ToBytes,
} from '@noble/hashes/utils.js';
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
  return bytesToHex(randomBytes(32));
}

export function seedFromText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

export function commitmentTo(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

export function keyOf({ seed, entropy }: ChanceSource): Uint8Array {
  const digests = entropy.map((text) => sha256(utf8ToBytes(text)));
  return hmac(sha256, hexToBytes(seed), concatBytes(...digests));
}

/** The chance of a game that has already made `drawsMade` draws. */
export function fairChance(source: ChanceSource, drawsMade: number): Chance {
  let key: Uint8Array | undefined;
  let draw = drawsMade;
  return chanceFrom(() => uniformOf((key ??= keyOf(source)), draw++));
}

/** The random numbers of a bot's decision. They are one-way from the seed, so they tell it nothing of the cards. */
export function botSeedOf(seed: string, decisionVersion: number): string {
  return bytesToHex(hmac(sha256, hexToBytes(seed), utf8ToBytes(`bot:${decisionVersion}`)));
}

export function botNumbersOf(botSeed: string): Uniform {
  return uniformOf(hexToBytes(botSeed), 0);
}

/** The numbers of one draw: HMAC-SHA256 in counter mode, read as 32-bit words. */
export function uniformOf(key: Uint8Array, draw: number): Uniform {
  const words: number[] = [];
  let blocks = 0;
  const nextWord = (): number => {
    if (words.length === 0) {
      const block = new DataView(hmac(sha256, key, utf8ToBytes(`${draw}:${blocks++}`)).buffer);
      for (let offset = 0; offset < block.byteLength; offset += 4)
        words.push(block.getUint32(offset));
    }
    return words.shift() ?? 0;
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
