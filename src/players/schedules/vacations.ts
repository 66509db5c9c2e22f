/** How much vacation a player may take. Each list is in order of time, and only its last can be under way. */
import { DAY_MS } from '../../lib/durations.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import type { Span, Vacation } from './calendar.js';

const DAYS_A_YEAR = 30;
const YEAR_MS = 365 * DAY_MS;
const MOST_IN_A_YEAR = 100;

export function vacationAt(vacations: readonly Span[], now: number): Span | undefined {
  return vacations.find(({ from, until }) => from <= now && now < until);
}

/** What is left of the allowance for the year up to a moment. */
export function vacationLeft(vacations: readonly Span[], at: number): number {
  const within = ({ from, until }: Span): number =>
    Math.max(0, Math.min(until, at) - Math.max(from, at - YEAR_MS));
  return vacations.reduce((left, span) => left - within(span), DAYS_A_YEAR * DAY_MS);
}

/** Begins a vacation now, or moves the end of the one that is under way. */
export function withVacation(
  vacations: readonly Vacation[],
  now: number,
  until: number,
): Vacation[] {
  if (until <= now) throw invalidInput('until', message('vacation.past'));
  const current = vacationAt(vacations, now);
  const past = vacations.filter((span) => span !== current && span.until > now - YEAR_MS);
  if (past.length >= MOST_IN_A_YEAR)
    throw new ApiError('LIMIT_REACHED', message('vacation.tooMany', { most: MOST_IN_A_YEAR }));
  const planned = [...past, { from: now, ...current, until }];
  // No year holds more of them than the one that ends with the last.
  if (vacationLeft(planned, until) >= 0) return planned;
  const days = Math.floor(Math.max(0, vacationLeft(vacations, now)) / DAY_MS);
  const detail = message('vacation.tooLong', { most: DAYS_A_YEAR, left: days });
  throw new ApiError('LIMIT_REACHED', detail, { field: 'until' });
}

export function withoutVacation(vacations: readonly Vacation[], now: number): Vacation[] {
  return vacations.map((it) => ({ ...it, until: Math.min(it.until, now) }));
}
