import { Injectable } from '@nestjs/common';

/** Node runs a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The service's one source of the time of day, and of waits for it. A test gives one that it can move. */
@Injectable()
export class WallClock {
  now(): number {
    return Date.now();
  }

  /** Now, or so many milliseconds from now. */
  date(milliseconds = 0): Date {
    return new Date(this.now() + milliseconds);
  }

  /**
   * Calls back once after a wait, and gives the function that calls it off. A wait of more than 24
   * days ends then, so the callback must look at the time. The wait keeps no process alive.
   */
  after(milliseconds: number, callback: () => void): () => void {
    const timer = setTimeout(callback, Math.min(Math.max(milliseconds, 0), LONGEST_TIMER_MS));
    timer.unref();
    return () => clearTimeout(timer);
  }
}
