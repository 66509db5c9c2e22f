import { Injectable } from '@nestjs/common';
import { ALWAYS_AWAKE, type Calendar } from '../../players/schedules/calendar.js';
import { Schedules } from '../../players/schedules/schedules.js';
import type { NewEntry } from '../model/events.js';
import { type GameState, seatAt, type Wait } from '../model/game.js';
import { calendarIn, clockEventsOf } from '../model/timing.js';

/** Brings players' calendars, which no log holds, to the clocks of their games. */
@Injectable()
export class Timekeeper {
  constructor(private readonly schedules: Schedules) {}

  /** The entry with what it does to the clocks. `after` is the game that it leads to without that. */
  async timed(
    before: GameState | null,
    entry: NewEntry,
    after: GameState,
    now: number,
  ): Promise<NewEntry> {
    const calendars = new Map<string, Calendar>();
    for (const wait of [...(before?.clock.waits ?? []), ...after.clock.waits]) {
      const key = `${wait.seat} ${wait.timing?.began ?? now}`;
      if (!calendars.has(key)) calendars.set(key, await this.calendarFor(after, wait, now));
    }
    const calendarOf = (seat: number, began: number): Calendar =>
      calendars.get(`${seat} ${began}`) ?? ALWAYS_AWAKE;
    const clockEvents = clockEventsOf(before, entry, after, now, calendarOf);
    return { ...entry, events: [...entry.events, ...clockEvents] };
  }

  /** What stops the clock of a wait. */
  async calendarFor(game: GameState, { seat, timing }: Wait, now: number): Promise<Calendar> {
    const { playerId } = seatAt(game, seat);
    if (!playerId || !game.settings.quietTime) return ALWAYS_AWAKE;
    return calendarIn(
      game.settings,
      await this.schedules.calendarOf(playerId, timing?.began ?? now),
    );
  }
}
