/** Who meets whom. It is pure, and runs on a worker thread. */
import { byLot, type Field, type Format, type Pair, type PastPairing } from './field.js';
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

/** A Swiss takes as many as a knockout, unless it is told otherwise. */
export function roundsFor(format: Format, entrants: number): number {
  return format === 'round-robin' ? entrants - 1 + (entrants % 2) : Math.ceil(Math.log2(entrants));
}

/** The best first. Equals are drawn by their players' ids, so entering again draws no new lot. */
export function seeded<Team extends { rating: number; playerIds: readonly string[] }>(
  teams: readonly Team[],
  secret: string,
): Team[] {
  return byLot(teams, secret, ({ playerIds }) => playerIds.toSorted().join()).sort(
    (a, b) => b.rating - a.rating,
  );
}
