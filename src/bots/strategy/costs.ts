/** How many turns a lone marble needs to get home. */
import { nth } from '../../lib/lists.js';

/** A kind of card or die, as a lone marble meets it. */
export interface Offer {
  /** How often it comes, from 0 to 1. */
  readonly share: number;
  /** By spot: the spots to which it can take the marble. */
  readonly ends: readonly (readonly number[])[];
}

/** A spot that a marble has yet to leave, and the cost of a turn that it sits out there. */
export interface Stop {
  readonly spot: number;
  readonly wait: number;
}

/** Where every cost begins. It is more than any way home takes, so that costs only fall. */
export const FAR = 10_000;
const SETTLED = 1e-4;
const MOST_SWEEPS = 100;

/**
 * Each turn a marble is offered a card or die at random, and takes it or waits. That alone prices
 * the centre, a backward move, a slow start and the exact count into home. `costs` comes with the
 * home's filled in, and a few sweeps settle the rest if the stops nearest to home are first.
 */
export function settle(
  costs: Float64Array,
  stops: readonly Stop[],
  offers: readonly Offer[],
): void {
  const takings = new Float64Array(offers.length);
  for (let sweep = 0, fall = Infinity; fall > SETTLED && sweep < MOST_SWEEPS; sweep++) {
    fall = 0;
    for (const { spot, wait } of stops) {
      offers.forEach(({ ends }, which) => {
        let least = Infinity;
        for (const end of nth(ends, spot)) least = Math.min(least, costs[end] ?? FAR);
        takings[which] = 1 + least;
      });
      const known = costs[spot] ?? FAR;
      const cost = costAmong(offers, takings, wait, known);
      fall = Math.max(fall, known - cost);
      costs[spot] = cost;
    }
  }
}

/** The cost of waiting for an offer that beats waiting. A lower cost makes fewer offers do so. */
function costAmong(
  offers: readonly Offer[],
  takings: Float64Array,
  wait: number,
  known: number,
): number {
  for (let cost = known; ;) {
    let [taken, total] = [0, 0];
    for (let which = 0; which < offers.length; which++) {
      const taking = takings[which] ?? Infinity;
      if (taking > cost + wait) continue;
      const { share } = nth(offers, which);
      taken += share;
      total += share * taking;
    }
    const lower = taken > 0 ? (total + (1 - taken) * wait) / taken : cost;
    if (lower >= cost) return cost;
    cost = lower;
  }
}
