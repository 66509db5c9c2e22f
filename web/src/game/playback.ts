import type { EntryWithGame } from 'marbled/client';
import { showTime, wantsStillness } from '../board/motion.js';

/** A player who is further behind than this wants the present, not a film. */
const LONGEST_BACKLOG = 16;

/** Shows entries one at a time, at a pace that the eye can follow: bots move in milliseconds. */
export class Playback {
  private readonly queue: EntryWithGame[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    /** The last version that has been taken in. */
    public version: number,
    private readonly show: (entry: EntryWithGame) => void,
  ) {}

  /** An entry may come twice: as the answer to a move, and on the stream. */
  add(entry: EntryWithGame): void {
    if (entry.version !== this.version + 1) return;
    this.version = entry.version;
    this.queue.push(entry);
    if (this.timer === undefined) this.advance();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.version = Infinity;
  }

  private advance(): void {
    this.timer = undefined;
    for (let entry = this.queue.shift(); entry; entry = this.queue.shift()) {
      this.show(entry);
      if (document.hidden || wantsStillness() || this.queue.length > LONGEST_BACKLOG) continue;
      this.timer = setTimeout(() => this.advance(), showTime(entry));
      return;
    }
  }
}
