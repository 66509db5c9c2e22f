import type { Hole, Power, Route, Rules, Token } from '../../engine/index.js';
import { nth, range } from '../../lib/lists.js';

/** What a ruleset's holes and cards are worth. It is worked out from the rules, so it fits any. */
export interface Terrain {
  readonly rules: Rules;
  /** The number of holes. A table *by place* is indexed by `seat * size + hole`. */
  readonly size: number;
  /** By place: the turns that a marble still needs to get home. */
  readonly cost: Float64Array;
  /** What four marbles cost once they fill their home. */
  readonly fullHome: number;
  /** At `place * size + target`: the risk that a marble there captures one in the target. */
  readonly threat: Float32Array;
  readonly reach: ReadonlyMap<Token, Reach>;
}

/** What a card or die can do. Cards of one rank share theirs. */
export interface Reach extends Required<Omit<Power, 'swaps'>> {
  readonly swaps: Power['swaps'];
  /** What it is worth to keep the card for a later turn. */
  readonly keep: number;
  /** By place: where it takes a marble when spent whole, obstacles aside. */
  readonly routes: readonly (readonly Route[])[];
  /** For a seven, its routes by the steps of one part, from 1. */
  readonly parts: readonly Reach['routes'][];
}

/** All in turns, except `caution`. They were tuned by playing `easy` against itself. */
interface Weights {
  /** The cost of a turn that a marble sits out. It is under 1, since another marble may move. */
  readonly wait: number;
  readonly waitInBase: number;
  /** The cost of each home hole in front of a marble, which it shuts to the others. */
  readonly homeGap: number;
  /** Scales the share of cards or dice that would capture into a risk. */
  readonly caution: number;
}

const DICE: Weights = { wait: 0.7, waitInBase: 0.6, homeGap: 0.9, caution: 1.2 };
const CARDS: Weights = { wait: 0.7, waitInBase: 0.9, homeGap: 0.7, caution: 1.5 };
const KEEP = { step: 0.12, starts: 1, backward: 0, splits: 0.5, swaps: 2.5 };
/** Rounds of value iteration: enough for the costs of the longest track to settle. */
const SWEEPS = 100;

const terrains = new WeakMap<Rules, Terrain>();

export function terrainOf(rules: Rules): Terrain {
  let terrain = terrains.get(rules);
  if (!terrain) {
    terrain = survey(rules);
    terrains.set(rules, terrain);
  }
  return terrain;
}

export function reachOf({ reach }: Terrain, token: Token): Reach {
  const found = reach.get(token);
  if (!found) throw new RangeError(`${token} is not part of this game`);
  return found;
}

function survey(rules: Rules): Terrain {
  const byPower = new Map<Power, Reach>();
  const reach = new Map<Token, Reach>();
  for (const [token, power] of rules.tokens) {
    const shared = byPower.get(power) ?? reachFor(rules, power);
    byPower.set(power, shared);
    reach.set(token, shared);
  }
  const { size } = rules.board;
  const all = [...reach.values()];
  const weights = rules.deck ? CARDS : DICE;
  const cost = range(rules.ruleset.seats).flatMap((seat) => costsFor(rules, seat, all, weights));

  const threat = new Float32Array(cost.length * size);
  for (const { routes, parts } of all) {
    for (const byPlace of parts.length > 0 ? parts : [routes]) {
      for (const [place, open] of byPlace.entries()) {
        for (const { end } of open) {
          const at = place * size + end.index;
          threat[at] = (threat[at] ?? 0) + weights.caution / all.length;
        }
      }
    }
  }
  const fullHome = rules.board.camp(0).home.reduce((sum, { index }) => sum + nth(cost, index), 0);
  return { rules, size, cost: Float64Array.from(cost), fullHome, threat, reach };
}

function reachFor({ board, ruleset, deck }: Rules, power: Power): Reach {
  const { steps = 0, starts = false, splits = false, sweeps = false, drawsCard = false } = power;
  const { holes } = board;
  const routesOf = (count: number): Reach['routes'] => {
    const from = (seat: number, hole: Hole): readonly Route[] => {
      if (hole.kind === 'base' || hole.kind === 'centre') {
        return starts ? board.entries(seat, hole) : [];
      }
      return count === 0 ? [] : board.walks(seat, hole, count);
    };
    return range(ruleset.seats).flatMap((seat) => holes.map((hole) => from(seat, hole)));
  };
  const parts = splits ? range(steps).map((step) => routesOf(step + 1)) : [];
  const keep = deck ? keepOf(power) : 0;
  const { swaps } = power;
  return { steps, starts, splits, sweeps, drawsCard, swaps, keep, routes: routesOf(steps), parts };
}

function keepOf({ steps = 0, starts, splits, swaps }: Power): number {
  if (swaps) return KEEP.swaps;
  if (steps < 0) return KEEP.backward;
  return KEEP.step * steps + (starts ? KEEP.starts : 0) + (splits ? KEEP.splits : 0);
}

/**
 * Each turn a lone marble is offered a card or die at random, and takes it or waits. That alone
 * prices the centre, the backward four, a slow start and the exact count into home.
 */
function costsFor(rules: Rules, seat: number, all: readonly Reach[], weights: Weights): number[] {
  const { holes, size } = rules.board;
  const { home } = rules.board.camp(seat);
  const kinds = [...new Set(all)];
  const shares = kinds.map((kind) => all.filter((reach) => reach === kind).length / all.length);
  const costs = holes.map(() => 0);
  for (const [depth, { index }] of home.entries()) {
    costs[index] = weights.homeGap * (home.length - 1 - depth);
  }
  const outside = holes.filter(({ kind }) => kind !== 'home').reverse();
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { index, kind } of outside) {
      const waiting = nth(costs, index) + (kind === 'base' ? weights.waitInBase : weights.wait);
      costs[index] = kinds.reduce((sum, { routes }, which) => {
        let best = waiting;
        for (const { end } of nth(routes, seat * size + index)) {
          best = Math.min(best, 1 + (costs[end.index] ?? 0));
        }
        return sum + best * (shares[which] ?? 0);
      }, 0);
    }
  }
  return costs;
}
