/**
 * When a change of quiet time reaches the games that are running. One who could move it ahead of
 * each turn would never run out of time, so those games take one change a week.
 */
import { isDeepStrictEqual } from 'node:util';
import { DAY_MS } from '../../lib/durations.js';
import { type Schedule, timeOfDay } from './calendar.js';

const WEEK_MS = 7 * DAY_MS;
const CHANGES_KEPT = 20;

export interface ScheduleChange {
  readonly from: number;
  readonly schedule: Schedule | null;
  /** When it reaches the games that began before it, if not at once. */
  readonly heldUntil?: number;
  /** The end of the week in which no further change reaches them. */
  readonly weekEnds?: number;
}

/** The schedule for a decision that began at one moment, in a game that the player has had since another. */
export function scheduleAt(
  changes: readonly ScheduleChange[],
  at: number,
  since: number,
): Schedule | null {
  return (changeInForce(changes, at, since) ?? changes[0])?.schedule ?? null;
}

export function withChange(
  changes: readonly ScheduleChange[],
  schedule: Schedule,
  now: number,
): ScheduleChange[] {
  const [last, inForce] = [changes.at(-1), changeInForce(changes, now, -Infinity)];
  if (isDeepStrictEqual(last?.schedule, schedule)) return [...changes];
  // A change that was held begins a week of its own when it arrives.
  const hasArrived = last?.heldUntil !== undefined && last.heldUntil <= now;
  const weekEnds = (last?.weekEnds ?? 0) + (hasArrived ? WEEK_MS : 0);
  const timing = isWithin(schedule, inForce?.schedule ?? null)
    ? { weekEnds }
    : now < weekEnds
      ? { weekEnds, heldUntil: weekEnds }
      : { weekEnds: now + WEEK_MS };
  const all = [...changes, { from: now, schedule, ...timing }];
  return all.filter((it, index) => it === inForce || index >= all.length - CHANGES_KEPT);
}

function changeInForce(
  changes: readonly ScheduleChange[],
  at: number,
  since: number,
): ScheduleChange | undefined {
  return changes.findLast(({ from, heldUntil = from }) => (from <= since ? from : heldUntil) <= at);
}

/** Whether a schedule makes no moment quiet that the old one did not. */
function isWithin({ timeZone, quietHours, quietDays }: Schedule, old: Schedule | null): boolean {
  if (!quietHours && quietDays.length === 0) return true;
  if (timeZone !== old?.timeZone || !quietDays.every((day) => old.quietDays.includes(day)))
    return false;
  if (!quietHours) return true;
  if (!old.quietHours) return false;
  const start = timeOfDay(old.quietHours.from);
  const sinceStart = (time: string): number => (timeOfDay(time) - start + DAY_MS) % DAY_MS;
  const [from, to] = [sinceStart(quietHours.from), sinceStart(quietHours.to)];
  return from < to && to <= sinceStart(old.quietHours.to);
}
