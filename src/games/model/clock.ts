/** One seat's clock for one decision. It runs only while its player is awake, and nothing here winds it back. */
import { DAY_MS } from '../../lib/durations.js';
import { afterAwake, awakeWithin, type Calendar } from '../../players/schedules/calendar.js';

export class Clock {
  private constructor(
    /** The turn's own time and the bank together, as of `since`. Past the deadline it is negative. */
    private readonly left: number,
    /** Null while it is stopped. */
    private readonly since: number | null,
  ) {}

  static stopped(left: number): Clock {
    return new Clock(left, null);
  }

  static running(left: number, since: number): Clock {
    return new Clock(left, since);
  }

  leftAt(calendar: Calendar, at: number): number {
    return Math.max(0, this.stoppedAt(calendar, at).left);
  }

  stoppedAt(calendar: Calendar, at: number): Clock {
    const used = this.since === null ? 0 : awakeWithin(calendar, { from: this.since, until: at });
    return Clock.stopped(this.left - used);
  }

  /** With time that a host has added, or that an outage took. */
  plus(milliseconds: number): Clock {
    return new Clock(this.left + milliseconds, this.since);
  }

  /** When it will show only so much, which is never in quiet time. Null while it is stopped. */
  reaches(calendar: Calendar, left: number): number | null {
    return this.since === null
      ? null
      : afterAwake(calendar, this.since, Math.max(0, this.left - left));
  }
}

/** How much time is left when a player is reminded: a quarter of a turn's, or a day if that is less. */
export function noticeFor(turnSeconds: number): number {
  return Math.min(DAY_MS, (turnSeconds * 1000) / 4);
}
