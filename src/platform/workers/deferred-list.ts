import { randomUUID } from 'node:crypto';
import type { Work } from './work.js';

/** Stands in an answer's JSON for a list that is put in later. No user's text can look like one. */
const STAND_IN = `list-${randomUUID()}-`;
const STAND_INS = new RegExp(`"(${STAND_IN}\\d+)"`);

/** The answer that is being turned into JSON. That is synchronous, so there is only ever one. */
let writing: Inserts | null = null;

/**
 * A list in an answer that is too long for the request thread to make, or even to write. A worker
 * thread does both when the answer is sent, and the request thread only passes the bytes on.
 */
export class DeferredList<Item = unknown> {
  private constructor(
    readonly work: Work<never, readonly Item[]>,
    readonly input: unknown,
  ) {}

  static of<Input, Item>(work: Work<Input, readonly Item[]>, input: Input): DeferredList<Item> {
    return new DeferredList(work, input);
  }

  toJSON(): string {
    if (!writing) throw new Error('Only Inserts can write an answer that has a deferred list');
    return writing.standInFor(this);
  }
}

/** The lists that are to be put into the JSON of one connection's answers. */
export class Inserts {
  private readonly lists = new Map<string, DeferredList | Uint8Array>();
  private count = 0;

  get isEmpty(): boolean {
    return this.lists.size === 0;
  }

  /** Takes a list, or the JSON of one, and gives the text to leave in its place. */
  standInFor(list: DeferredList | Uint8Array): string {
    const standIn = STAND_IN + ++this.count;
    this.lists.set(standIn, list);
    return standIn;
  }

  /** As `JSON.stringify`, with a stand-in for each deferred list. */
  stringify(answer: unknown): string {
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- `toJSON` takes no argument of ours.
    writing = this;
    try {
      return JSON.stringify(answer);
    } finally {
      writing = null;
    }
  }

  /** Cuts JSON at its stand-ins, and gives each list between the pieces. It then forgets those lists. */
  piecesOf(json: string): (DeferredList | Uint8Array)[] {
    return json.split(STAND_INS).map((piece) => {
      const list = this.lists.get(piece);
      this.lists.delete(piece);
      return list ?? Buffer.from(piece);
    });
  }
}
