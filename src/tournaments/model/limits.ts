import type { Format } from '../pairing/field.js';

const DAY_SECONDS = 24 * 60 * 60;

/** A round robin of 128 is 8,128 games. */
export const MOST_ENTRANTS: Readonly<Record<Format, number>> = {
  knockout: 1024,
  swiss: 1024,
  'round-robin': 128,
};
export const MOST_SWISS_ROUNDS = 32;
export const LONGEST_BREAK_SECONDS = 30 * DAY_SECONDS;
export const FURTHEST_START_DAYS = 365;
/** A tournament with no `startsAt` is cancelled if nobody starts it in this time. */
export const WAITING_DAYS = 90;

/** Waiting and running tournaments that one may organise. */
export const MOST_ORGANISED = { player: 20, application: 200 } as const;
/** Waiting and running tournaments that a player may be in. */
export const MOST_ENTERED = 50;
/** Entries that one may make in one tournament, since each is kept in its stream. */
export const MOST_ENTRIES = { player: 20, application: 10_000 } as const;
