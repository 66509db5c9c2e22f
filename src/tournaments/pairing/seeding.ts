/** What is settled before the first round is paired. */
import { byLot, type Format } from './field.js';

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
