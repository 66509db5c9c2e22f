import { type Script, SEATS } from '../support/scripts.js';

const LONGEST_MOVE_MS = 60_000;

/** A game that follows a script, with its four seats connected. */
export class Table {
  played = 0;
  private readonly heardBy = SEATS.map(() => 0);
  private reachedAll = () => {};

  /** `send` settles once the mover has its answer, if the service gives one. */
  constructor(
    readonly script: Script,
    private readonly send: (move: Script['moves'][number], index: number) => unknown,
  ) {}

  /** Takes note that a seat was pushed a move, which must be the next of the script. */
  hear(seat: number, move: string) {
    const expected = this.script.moves[this.heardBy[seat]++]?.move;
    if (move !== expected) throw new Error(`Seat ${seat} was pushed ${move}, not ${expected}`);
    if (this.heardBy.every((count) => count === this.played)) this.reachedAll();
  }

  /** Plays the next move, and gives the milliseconds until the last seat had it. */
  async move() {
    const began = performance.now();
    let timer: NodeJS.Timeout;
    const pushed = new Promise<number>((resolve, reject) => {
      this.reachedAll = () => resolve(performance.now() - began);
      timer = setTimeout(() => reject(new Error('A move was never pushed')), LONGEST_MOVE_MS);
    });
    const index = this.played++;
    const [latency] = await Promise.all([pushed, this.send(this.script.moves[index], index)]);
    clearTimeout(timer);
    return latency;
  }

  async playTo(count = this.script.moves.length) {
    const latencies: number[] = [];
    while (this.played < count) latencies.push(await this.move());
    return latencies;
  }
}
