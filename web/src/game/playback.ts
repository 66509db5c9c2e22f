import type { EntryWithGame } from 'marbled/client';
import { showTime, wantsStillness } from '../board/motion.js';

/** A player who is further behind than this wants the present, not a film. */
const LONGEST_BACKLOG = 16;

type Show = (due: readonly EntryWithGame[], ahead: readonly EntryWithGame[]) => void;

/** Shows entries one at a time, at a pace that the eye can follow: bots move in milliseconds. */
export class Playback {
  /** Whether the game's last entry has been taken in. */
  hasEnded = false;
  private readonly queue: EntryWithGame[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    /** The last version that has been taken in. */
    public version: number,
    private readonly show: Show,
  ) {}

  /** An entry may come twice: as the answer to a move, and on the stream. */
  add(entry: EntryWithGame): void {
    if (entry.version !== this.version + 1) return;
    this.version = entry.version;
    this.hasEnded = entry.game.result !== null;
    this.queue.push(entry);
    if (this.timer === undefined || isOwnAct(entry)) this.advance();
    else this.show([], [...this.queue]);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.version = Infinity;
  }

  private advance(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const due: EntryWithGame[] = [];
    for (let entry = this.queue.shift(); entry; entry = this.queue.shift()) {
      due.push(entry);
      const isHurried = this.queue.length > LONGEST_BACKLOG || this.queue.some(isOwnAct);
      if (document.hidden || wantsStillness() || isHurried) continue;
      this.timer = setTimeout(() => this.advance(), showTime(entry));
      break;
    }
    this.show(due, [...this.queue]);
  }
}

/** What the viewer has just done is never kept waiting behind an animation. */
function isOwnAct({ by, seat, game }: EntryWithGame): boolean {
  return by === 'player' && seat !== null && seat === game.you;
}
