import type { Rules } from '../../../engine/index.js';
import { nth, range } from '../../../lib/lists.js';
import { type Prices, pricesOf } from '../prices.js';
import { keyParts, Memo } from './memo.js';
import { Network } from './network.js';
import { cardFeaturesOf, traitsOf } from './rule-features.js';
import { SEAT_FEATURES, SeatFeatures } from './seat-features.js';
import { type Ways, waysOf } from './ways.js';
import { WEIGHTS } from './weights.generated.js';

/** What `npm run train` learns, once for games of cards and once for games of dice. */
export interface Weights {
  /** Of the network that gives the turns which a seat needs. */
  readonly seat: Float64Array;
  /** Of the network that corrects a team's odds, from the table as a whole. */
  readonly table: Float64Array;
  /** A row for each term, with a weight for each trait of the rules. */
  readonly terms: Float64Array;
}

/** The terms that add to a team's burden. Those of a card's features follow them, and take from it. */
export const TERMS = {
  stakeAtRisk: 0,
  marblesAtRisk: 1,
  waiting: 2,
  blocked: 3,
  firstOfCard: 4,
} as const;
export const TABLE_FEATURES = 26;
/** By spot. A key of a seat's marbles is the sum of theirs. */
export const SPOT_KEYS = keyParts(256, 1);

/** The learned weights, made ready for one set of rules. */
export class Model {
  readonly prices: Prices;
  readonly ways: Ways;
  readonly traits: readonly number[];
  readonly seatFeatures: SeatFeatures;
  readonly seat: Network;
  readonly table: Network;
  /** The turns that one unit of the seat's network stands for. */
  readonly unit: number;
  /** By term: its worth in turns. */
  readonly terms: Float64Array;
  /** By kind of card. */
  readonly cardFeatures: readonly (readonly number[])[];
  /** By kind of card: the turns that it is expected to gain when it is played. */
  readonly keeps: Float64Array;
  /** The same for a card that is not known. */
  readonly meanKeep: number;
  readonly keyOfFullHome: number;
  private readonly needs = new Memo();

  constructor(rules: Rules, weights: Weights) {
    const prices = (this.prices = pricesOf(rules));
    const traits = (this.traits = traitsOf(prices));
    this.ways = waysOf(prices);
    this.seatFeatures = new SeatFeatures(prices, this.ways);
    this.seat = new Network(weights.seat, SEAT_FEATURES, traits);
    this.table = new Network(weights.table, TABLE_FEATURES, traits);
    this.unit = prices.costInBase / 4;
    this.terms = Float64Array.from(range(weights.terms.length / traits.length), (term) =>
      dot(traits, weights.terms.subarray(term * traits.length)),
    );
    this.cardFeatures = prices.kinds.map((kind) => cardFeaturesOf(prices, this.ways, kind));
    this.keeps = Float64Array.from(prices.kinds, ({ index }) =>
      dot(nth(this.cardFeatures, index), this.terms.subarray(TERMS.firstOfCard)),
    );
    this.meanKeep = dot(
      prices.kinds.map(({ share }) => share),
      this.keeps,
    );
    const { home, homeSize } = this.ways;
    this.keyOfFullHome = SPOT_KEYS.subarray(home, home + homeSize).reduce((a, b) => a + b);
  }

  /** The turns that a seat needs to bring its marbles home from these spots, which have this key. */
  needOf(spots: Uint8Array, key: number): number {
    if (key === this.keyOfFullHome) return 0;
    const need = this.needs.get(key);
    return Number.isNaN(need) ? this.needs.set(key, this.estimate(spots)) : need;
  }

  /** The costs of the holes, and what the network says that they miss. */
  private estimate(spots: Uint8Array): number {
    const { cost, fullHome } = this.prices;
    let need = this.unit * this.seat.outputFor(this.seatFeatures.of(spots)) - fullHome;
    for (let at = 0; at < spots.length; at++) need += cost[spots[at] ?? 0] ?? 0;
    return need;
  }
}

const known = new WeakMap<Rules, Model>();

export function modelOf(rules: Rules): Model {
  let model = known.get(rules);
  if (!model) known.set(rules, (model = new Model(rules, WEIGHTS[rules.deck ? 'cards' : 'dice'])));
  return model;
}

function dot(factors: readonly number[], weights: Float64Array): number {
  return factors.reduce((sum, factor, at) => sum + factor * (weights[at] ?? 0), 0);
}
