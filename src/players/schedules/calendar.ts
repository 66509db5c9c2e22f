/** When a person is asleep or away, and how much of the time between two moments is not. It is pure. */
import { Temporal } from 'temporal-polyfill';
import { DAY_MS, MINUTE_MS } from '../../lib/durations.js';
import { nth } from '../../lib/lists.js';

export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;

export type Weekday = (typeof WEEKDAYS)[number];

/** A moment is quiet by what a wall clock in the zone shows at it, so a repeated hour counts twice. */
export interface Schedule {
  readonly timeZone: string;
  /** As `22:00`. They may run across midnight. */
  readonly quietHours: { readonly from: string; readonly to: string } | null;
  readonly quietDays: readonly Weekday[];
}

/** From one moment up to another, in milliseconds since 1970. */
export interface Span {
  readonly from: number;
  readonly until: number;
}

export interface Vacation extends Span {
  /** It stops the clocks of games that had begun by this moment, which is `from` unless it was taken before 2.0.0. */
  readonly coversGamesUpTo?: number;
}

export interface Calendar {
  readonly schedule: Schedule | null;
  readonly vacations: readonly Vacation[];
}

export const ALWAYS_AWAKE: Calendar = { schedule: null, vacations: [] };

/** 1 January 1970 was a Thursday. */
const FIRST_WEEKDAY = 3;

export function awakeWithin(calendar: Calendar, { from, until }: Span): number {
  let awake = 0;
  for (const span of awakeSpans(calendar, from)) {
    if (span.from >= until) break;
    awake += Math.min(span.until, until) - span.from;
  }
  return awake;
}

/** The first moment that is not quiet, once so much time that is not has passed. */
export function afterAwake(calendar: Calendar, from: number, milliseconds: number): number {
  let left = milliseconds;
  for (const span of awakeSpans(calendar, from)) {
    if (left < span.until - span.from) return span.from + left;
    left -= span.until - span.from;
  }
  throw new Error('A calendar has no end');
}

/** Milliseconds from midnight. */
export function timeOfDay(time: string): number {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return (hours * 60 + minutes) * MINUTE_MS;
}

/** The IANA zone of this name, in its proper letter case, or null if there is none. */
export function zoneNamed(name: string): string | null {
  try {
    // Temporal also takes an offset, or a whole timestamp, for a zone.
    return /^[a-z][\w/+-]*$/i.test(name) ? zoned(0, name).timeZoneId : null;
  } catch {
    return null;
  }
}

function* awakeSpans({ schedule, vacations }: Calendar, start: number): Generator<Span> {
  for (let from = start; from < Infinity;) {
    const vacation = vacations.find(({ until }) => until > from);
    if (vacation && vacation.from <= from) {
      from = vacation.until;
      continue;
    }
    const { isQuiet, until: change } = stretchAt(schedule, from);
    const until = Math.min(change, vacation?.from ?? Infinity);
    if (!isQuiet) yield { from, until };
    from = until;
  }
}

/** Whether a moment is quiet, and the next at which that could change. */
function stretchAt(schedule: Schedule | null, at: number): { isQuiet: boolean; until: number } {
  if (!schedule) return { isQuiet: false, until: Infinity };
  const { timeZone, quietHours, quietDays } = schedule;
  const here = zoned(at, timeZone);
  const wallClock = at + here.offsetNanoseconds / 1e6;
  const time = wallClock % DAY_MS;
  const weekday = nth(WEEKDAYS, (Math.floor(wallClock / DAY_MS) + FIRST_WEEKDAY) % WEEKDAYS.length);
  const [from = 0, to = 0] = quietHours ? [quietHours.from, quietHours.to].map(timeOfDay) : [];
  const isQuietHour = from <= to ? time >= from && time < to : time >= from || time < to;

  const next = at + Math.min(...[from, to, DAY_MS].filter((edge) => edge > time)) - time;
  const shift = zoned(next, timeZone).offset !== here.offset && here.getTimeZoneTransition('next');
  return {
    isQuiet: isQuietHour || quietDays.includes(weekday),
    until: shift ? shift.epochMilliseconds : next,
  };
}

function zoned(at: number, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(timeZone);
}
