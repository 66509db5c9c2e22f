import { Injectable } from '@nestjs/common';
import { ALWAYS_AWAKE, type Calendar } from '../../players/schedules/calendar.js';
import { Schedules } from '../../players/schedules/schedules.js';
import type { NewEntry } from '../model/events.js';
import { type GameState, seatAt, type Wait } from '../model/game.js';
import { type CalendarOf, calendarIn, clockEventsOf, seatedSince } from '../model/timing.js';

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
    const keyOf = (game: GameState, seat: number, began: number): string =>
      `${seatAt(game, seat).playerId} ${began}`;
    for (const game of before ? [before, after] : [after]) {
      for (const wait of game.clock.waits) {
        const key = keyOf(game, wait.seat, wait.timing?.began ?? now);
        if (!calendars.has(key)) calendars.set(key, await this.calendarFor(game, wait, now));
      }
    }
    const calendarOf: CalendarOf = (...which) => calendars.get(keyOf(...which)) ?? ALWAYS_AWAKE;
    const clockEvents = clockEventsOf(before, entry, after, now, calendarOf);
    return { ...entry, events: [...entry.events, ...clockEvents] };
  }

  /** What stops the clock of a wait. */
  async calendarFor(game: GameState, { seat, timing }: Wait, now: number): Promise<Calendar> {
    const { playerId } = seatAt(game, seat);
    if (!playerId || !game.settings.quietTime) return ALWAYS_AWAKE;
    const since = seatedSince(game, seat);
    const began = Math.max(timing?.began ?? now, since);
    return calendarIn(game, seat, await this.schedules.calendarOf(playerId, began, since));
  }
}
