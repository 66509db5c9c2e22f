import { nth, range } from '../../lib/lists.js';
import type { Contender, Field, Pair } from './field.js';

/** The winners of two neighbouring places meet. One who has withdrawn keeps their place, and loses it. */
export function pairKnockout({ round, entrants, history }: Field): Pair[] {
  if (round === 1) {
    const order = bracketOrder(entrants.length);
    return inTwos(order.map((seed) => entrants[seed]?.id ?? null));
  }
  return inTwos(history.filter((it) => it.round === round - 1).map(({ winner }) => winner));
}

/** Who goes on when no game says: the one that is still in, or else the better seed. */
export function winnerByRule<Entrant extends Pick<Contender, 'isWithdrawn'>>(
  better: Entrant,
  worse: Entrant,
): Entrant {
  return better.isWithdrawn && !worse.isWithdrawn ? worse : better;
}

/** The seeds, from 0, as they stand in a full bracket, so that the best meet as late as can be. */
function bracketOrder(count: number): number[] {
  let order = [0];
  while (order.length < count) {
    const last = 2 * order.length - 1;
    order = order.flatMap((seed) => [seed, last - seed]);
  }
  return order;
}

function inTwos(ids: readonly (string | null)[]): Pair[] {
  return range(ids.length / 2).map((place) => {
    const first = nth(ids, 2 * place);
    if (first === null) throw new Error(`Place ${place} of a bracket has nobody`);
    return [first, nth(ids, 2 * place + 1)];
  });
}
