/** The algorithm `hmac-sha256/1` of docs/fairness.md, on WebCrypto. It shares no code with the service. */

type Bytes = Uint8Array<ArrayBuffer>;
type Signer = (message: Bytes) => Promise<Bytes>;

const WORDS = 2 ** 32;

export async function commitmentTo(seed: string): Promise<string> {
  const digest = await sha256(fromHex(seed));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A game's draws, which must be asked for in the order in which they were made. */
export class Draws {
  count = 0;

  private constructor(private readonly sign: Signer) {}

  static async from(seed: string, entropy: readonly string[]): Promise<Draws> {
    const digests = await Promise.all(entropy.map((text) => sha256(utf8(text))));
    const signWithSeed = await signer(fromHex(seed));
    const key = await signWithSeed(Uint8Array.from(digests.flatMap((digest) => [...digest])));
    return new Draws(await signer(key));
  }

  async shuffle(cards: readonly string[]): Promise<string[]> {
    const others = await this.draw(cards.slice(1).map((_, index) => cards.length - index));
    const order = [...cards];
    for (const [index, other] of others.entries()) {
      const last = order.length - 1 - index;
      [order[last], order[other]] = [order[other] ?? '', order[last] ?? ''];
    }
    return order;
  }

  async roll(dice: number): Promise<number[]> {
    return (await this.draw(new Array<number>(dice).fill(6))).map((face) => face + 1);
  }

  async lot(seats: number): Promise<number | undefined> {
    return (await this.draw([seats]))[0];
  }

  /** One draw: a whole number below each bound. */
  private async draw(bounds: readonly number[]): Promise<number[]> {
    const words = this.words(this.count++);
    const numbers: number[] = [];
    for (const bound of bounds) {
      let word: number;
      do word = (await words.next()).value;
      while (word >= WORDS - (WORDS % bound));
      numbers.push(word % bound);
    }
    return numbers;
  }

  private async *words(draw: number): AsyncGenerator<number, never> {
    for (let block = 0; ; block++) {
      const view = new DataView((await this.sign(utf8(`${draw}:${block}`))).buffer);
      for (let offset = 0; offset < view.byteLength; offset += 4) yield view.getUint32(offset);
    }
  }
}

async function signer(secret: Bytes): Promise<Signer> {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', secret, algorithm, false, ['sign']);
  return async (message) => new Uint8Array(await crypto.subtle.sign('HMAC', key, message));
}

async function sha256(bytes: Bytes): Promise<Bytes> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
}

function utf8(text: string): Bytes {
  return Uint8Array.from(new TextEncoder().encode(text));
}

function fromHex(hex: string): Bytes {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}
