/**
 * Sets the clocks of a game that has banks or quiet time. Its deadlines depend on what no log holds,
 * so each is recorded as an outcome. Any other game's follow from its turn's length alone.
 */
import { DAY_MS } from '../../lib/durations.js';
import { ALWAYS_AWAKE, type Calendar } from '../../players/schedules/calendar.js';
import { Clock, noticeFor } from './clock.js';
import type { GameEvent, NewEntry } from './events.js';
import { bankOf, type GameState, hasEnded, isPaused, seatAt, type Wait, waitOf } from './game.js';

/** The calendar of a seat's person in one of these two states, as it was when a decision began. */
export type CalendarOf = (game: GameState, seat: number, began: number) => Calendar;

/** When the game began for the seat's person. */
export function seatedSince({ substitutions, startedAt }: GameState, seat: number): number {
  return substitutions?.findLast((it) => it.seat === seat)?.at ?? startedAt ?? Infinity;
}

/** The part of a player's calendar that stops a seat's clock. Whoever sits down on vacation is there. */
export function calendarIn(game: GameState, seat: number, calendar: Calendar): Calendar {
  const { quietTime, turnSeconds } = game.settings;
  if (!quietTime) return ALWAYS_AWAKE;
  const since = (turnSeconds ?? 0) * 1000 < DAY_MS ? Infinity : seatedSince(game, seat);
  return {
    ...calendar,
    vacations: calendar.vacations.filter((it) => (it.coversGamesUpTo ?? it.from) >= since),
  };
}

/** What an entry does to the clocks. `after` is the game that it leads to without these events. */
export function clockEventsOf(
  before: GameState | null,
  entry: NewEntry,
  after: GameState,
  now: number,
  calendarOf: CalendarOf,
): GameEvent[] {
  if (hasEnded(after)) return [];
  return after.seats.flatMap(({ playerId, bot }, seat): GameEvent[] => {
    const [old, wait] = [before && waitOf(before, seat), waitOf(after, seat)];
    const added = timeGivenTo(seat, entry);
    const goesOn = Boolean(wait?.timing) && !bot;
    const isAsBefore =
      before && isPaused(before) === isPaused(after) && seatAt(before, seat).playerId === playerId;
    if (goesOn && added === 0 && isAsBefore) return [];

    const events: GameEvent[] = [];
    let bank = bankOf(after, seat);
    if (before && old?.timing && !seatAt(before, seat).bot) {
      const calendar = calendarOf(before, seat, old.timing.began);
      const left = clockOf(before, old).plus(added).leftAt(calendar, now);
      if (goesOn)
        return [setting(after, seat, left, calendarOf(after, seat, old.timing.began), now)];
      if (left < bank) events.push({ type: 'ClockStopped', seat, timeLeft: (bank = left) });
    }
    if (!wait || bot) return events;
    const full = (after.settings.turnSeconds ?? 0) * 1000 + bank;
    return [...events, setting(after, seat, full, calendarOf(after, seat, now), now)];
  });
}

/** Moves a deadline that a vacation, or its end, has changed. One that had passed stays as it was. */
export function retimed(
  game: GameState,
  seat: number,
  calendar: Calendar,
  now: number,
): NewEntry | null {
  const wait = waitOf(game, seat);
  if (!wait?.timing || isPaused(game) || seatAt(game, seat).bot) return null;
  const clock = clockOf(game, wait);
  const deadline = clock.reaches(calendar, 0);
  if (deadline === null || deadline === wait.deadline || deadline < now) return null;
  const events = [setting(game, seat, clock.leftAt(calendar, now), calendar, now)];
  return { seat, move: null, by: 'system', events };
}

function clockOf(game: GameState, { since, timing }: Wait): Clock {
  const left = timing?.left ?? 0;
  return isPaused(game) ? Clock.stopped(left) : Clock.running(left, since);
}

function setting(
  game: GameState,
  seat: number,
  timeLeft: number,
  calendar: Calendar,
  now: number,
): GameEvent {
  if (isPaused(game)) return { type: 'ClockStopped', seat, timeLeft };
  const until = (left: number): number =>
    (Clock.running(timeLeft, now).reaches(calendar, left) ?? now) - now;
  const reminderIn = until(noticeFor(game.settings.turnSeconds ?? 0));
  return { type: 'ClockStarted', seat, timeLeft, deadlineIn: until(0), reminderIn };
}

function timeGivenTo(seat: number, { events }: NewEntry): number {
  let seconds = 0;
  for (const event of events) {
    const isGift = event.type === 'TimeAdded' || event.type === 'DeadlineExtended';
    if (isGift && event.seat === seat) seconds += event.seconds;
  }
  return seconds * 1000;
}
