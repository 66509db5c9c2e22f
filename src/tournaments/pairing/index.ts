/** Who meets whom. It is pure, and runs on a worker thread. */
import type { Field, Format, Pair, PastPairing } from './field.js';
import { pairKnockout } from './knockout.js';
import { pairRoundRobin } from './round-robin.js';
import { pairSwiss } from './swiss.js';

const PAIRERS: Record<Format, (field: Field) => Pair[]> = {
  knockout: pairKnockout,
  swiss: pairSwiss,
  'round-robin': pairRoundRobin,
};

export function pairRound(field: Field): Pair[] {
  return PAIRERS[field.format](field);
}

/** Takes the history as the database writes it, so that the request thread need not parse it. */
export function pairStoredRound(field: Omit<Field, 'history'> & { history: string }): Pair[] {
  return pairRound({ ...field, history: JSON.parse(field.history) as PastPairing[] });
}
