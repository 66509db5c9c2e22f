/**
 * The algorithm `hmac-sha256/1` of docs/fairness.md. It shares no code with the service but the hash
 * library, which stands in for WebCrypto because browsers keep that from pages on plain HTTP.
 */
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const WORDS = 2 ** 32;

export function commitmentTo(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** A game's draws, which must be asked for in the order in which they were made. */
export class Draws {
  count = 0;

  private readonly key: Uint8Array;

  constructor(seed: string, entropy: readonly string[]) {
    const digests = entropy.map((text) => sha256(utf8ToBytes(text)));
    this.key = hmac(sha256, hexToBytes(seed), concatBytes(...digests));
  }

  shuffle(cards: readonly string[]): string[] {
    const others = this.draw(cards.slice(1).map((_, index) => cards.length - index));
    const order = [...cards];
    for (const [index, other] of others.entries()) {
      const last = order.length - 1 - index;
      [order[last], order[other]] = [order[other] ?? '', order[last] ?? ''];
    }
    return order;
  }

  roll(dice: number): number[] {
    return this.draw(new Array<number>(dice).fill(6)).map((face) => face + 1);
  }

  lot(seats: number): number | undefined {
    return this.draw([seats])[0];
  }

  /** One draw: a whole number below each bound. */
  private draw(bounds: readonly number[]): number[] {
    const words = this.words(this.count++);
    const numbers: number[] = [];
    for (const bound of bounds) {
      let word: number;
      do word = words.next().value;
      while (word >= WORDS - (WORDS % bound));
      numbers.push(word % bound);
    }
    return numbers;
  }

  private *words(draw: number): Generator<number, never> {
    for (let block = 0; ; block++) {
      const view = new DataView(hmac(sha256, this.key, utf8ToBytes(`${draw}:${block}`)).buffer);
      for (let offset = 0; offset < view.byteLength; offset += 4) yield view.getUint32(offset);
    }
  }
}
