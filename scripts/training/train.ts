/** Temporal-difference learning from self-play, with Adam. The same seed gives the same weights. */
import { Model, TABLE_FEATURES, TERMS } from '../../dist/src/bots/strategy/learned/model.js';
import { cardFeaturesOf, traitsOf } from '../../dist/src/bots/strategy/learned/rule-features.js';
import { SEAT_FEATURES } from '../../dist/src/bots/strategy/learned/seat-features.js';
import { waysOf } from '../../dist/src/bots/strategy/learned/ways.js';
import { pricesOf } from '../../dist/src/bots/strategy/prices.js';
import { seeded } from '../../dist/src/bots/strategy/seeded.js';
import { addGradients } from './gradients.js';
import { selfPlay } from './self-play.js';
import { tablesFor } from './tables.js';

const WIDTHS = { seat: 20, table: 16 };
const GAMES_A_STEP = 4;
/** The first size of a step, by part of the weights. It falls evenly to nothing. */
const RATES = { seat: 0.008, table: 0.004, terms: 0.008 };
/** Each step takes this much of a weight, times the rate, so that what self-play says little of stays small. */
const DECAY = 0.003;
const [MEAN_KEPT, SQUARE_KEPT] = [0.9, 0.999];

export function train(kind: 'cards' | 'dice', games: number, seed: number) {
  const below = seeded(seed);
  const drawRules = tablesFor(kind, below);
  const weights = firstWeights(drawRules(), below);
  const zeros = () =>
    Object.fromEntries(Object.entries(weights).map(([part, own]) => [part, own.map(() => 0)]));
  const [means, squares] = [zeros(), zeros()];
  const steps = Math.ceil(games / GAMES_A_STEP);
  for (let step = 1; step <= steps; step++) {
    const gradients = zeros();
    for (let game = 0; game < GAMES_A_STEP; game++) {
      const model = new Model(drawRules(), weights);
      addGradients(gradients, weights, model, selfPlay(model, below));
    }
    const unbiased = Math.sqrt(1 - SQUARE_KEPT ** step) / (1 - MEAN_KEPT ** step);
    for (const [part, own] of Object.entries(weights)) {
      const [mean, square, rate] = [
        means[part],
        squares[part],
        RATES[part] * (1 - step / (steps + 1)),
      ];
      gradients[part].forEach((slope, at) => {
        mean[at] += (1 - MEAN_KEPT) * (slope - mean[at]);
        square[at] += (1 - SQUARE_KEPT) * (slope * slope - square[at]);
        own[at] -=
          rate * ((unbiased * mean[at]) / (Math.sqrt(square[at]) + 1e-9) + DECAY * own[at]);
      });
    }
  }
  return weights;
}

/** Weights that add nothing, so that the first games go by the costs of the holes alone. */
function firstWeights(rules, below) {
  const prices = pricesOf(rules);
  const traits = traitsOf(prices).length;
  const terms = TERMS.firstOfCard + cardFeaturesOf(prices, waysOf(prices), prices.kinds[0]).length;
  const network = (features: number, width: number) =>
    Float64Array.from({ length: (features + traits + 1) * width }, (_, at) => {
      const reach = at < (features + 1) * width ? 0.5 : at < (features + traits) * width ? 0.1 : 0;
      return reach * (below(2001) / 1000 - 1);
    });
  return {
    seat: network(SEAT_FEATURES, WIDTHS.seat),
    table: network(TABLE_FEATURES, WIDTHS.table),
    terms: new Float64Array(terms * traits),
  };
}
