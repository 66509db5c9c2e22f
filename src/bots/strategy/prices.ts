import type { Action, Board, Hole, Rules, Token } from '../../engine/index.js';
import { Field } from '../../engine/moves/field.js';
import { routesFor } from '../../engine/moves/plays.js';
import { nth, range } from '../../lib/lists.js';
import { FAR, type Offer, settle, type Stop } from './costs.js';
import { type PricedAbility, priceAbility } from './priced-ability.js';

/**
 * What a ruleset's holes and cards are worth. It is worked out from the rules, so it fits any.
 * Seats are alike, so only the first is priced. A *spot* is the index that a hole has when the
 * board is turned to put a marble's seat first. One more spot, `size`, is that of a fresh marble.
 */
export interface Prices {
  readonly rules: Rules;
  /** The number of holes. */
  readonly size: number;
  /** At `seat * size + hole`: the hole's spot for that seat. */
  readonly spots: Uint8Array;
  /** By spot: the turns that a marble still needs to get home. */
  readonly cost: Float64Array;
  readonly costInBase: number;
  /** What a seat's marbles cost once they fill their home. */
  readonly fullHome: number;
  /** By spot: 1 where no opponent can land on a marble. */
  readonly safe: Uint8Array;
  /** At `target * (size + 1) + spot`: the risk that a marble in the spot captures in the target. */
  readonly threat: Float32Array;
  readonly stops: readonly Stop[];
  /** Each kind of card, or side of a die, once. */
  readonly kinds: readonly PricedAbility[];
  readonly byToken: ReadonlyMap<Token, PricedAbility>;
  /** Every card of the deck, or every face of a die in order. */
  readonly all: readonly PricedAbility[];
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

/** Prices last as long as their rules, of which the engine keeps only so many. */
const known = new WeakMap<Rules, Prices>();

export function pricesOf(rules: Rules): Prices {
  let prices = known.get(rules);
  if (!prices) known.set(rules, (prices = workOutPrices(rules)));
  return prices;
}

export function pricedAbilityOf({ byToken }: Pick<Prices, 'byToken'>, token: Token): PricedAbility {
  const found = byToken.get(token);
  if (!found) throw new RangeError(`${token} is not part of this game`);
  return found;
}

function workOutPrices(rules: Rules): Prices {
  const { board, deck, abilities, options } = rules;
  const { size } = board;
  const { base, start, home } = board.camp(0);
  const weights = deck ? CARDS : DICE;

  const distinct = [...new Set(abilities.values())];
  const kinds = distinct.map((ability, index) => priceAbility(ability, index, rules));
  const byToken = new Map(
    [...abilities].map(([token, ability]) => [token, nth(kinds, distinct.indexOf(ability))]),
  );
  const all = (deck?.cards ?? [...byToken.keys()]).map((token) =>
    pricedAbilityOf({ byToken }, token),
  );

  const stops = stopsOn(board, weights);
  const endsOf = endFinder(rules, stops);
  // A lone marble spends a split whole, unless nothing else would give it the exact count home.
  const hasStep = all.some(({ trips }) => trips.some((it) => it.kind === 'move' && it.steps === 1));
  const threat = new Float32Array(size * (size + 1));
  const offers = kinds.map((kind): Offer => {
    const { share } = kind;
    const whole = [...kind.trips, ...kind.pushes];
    const reached = endsOf([...whole, ...kind.splits.flatMap(({ steps }) => partsOf(steps))]);
    for (const { spot } of stops) {
      for (const end of nth(reached, spot)) {
        const at = (end === size ? start.index : end) * (size + 1) + spot;
        threat[at] = (threat[at] ?? 0) + weights.caution * share;
      }
    }
    return { share, ends: hasStep && kind.splits.length > 0 ? endsOf(whole) : reached };
  });

  const cost = new Float64Array(size + 1).fill(FAR);
  const safe = new Uint8Array(size + 1);
  let fullHome = 0;
  for (const [depth, { index }] of home.entries()) {
    fullHome += cost[index] = weights.homeGap * (home.length - 1 - depth);
    safe[index] = 1;
  }
  settle(cost, stops, offers);
  safe[base.index] = 1;
  safe[size] = Number(options.startGuard !== 'none');
  safe[start.index] = Number(options.startGuard !== 'none' && !options.guardOnlyWhenFresh);

  const [spots, costInBase] = [spotsOn(board), cost[base.index] ?? FAR];
  return {
    rules,
    size,
    spots,
    cost,
    costInBase,
    fullHome,
    safe,
    threat,
    stops,
    kinds,
    byToken,
    all,
  };
}

function partsOf(steps: number): Action[] {
  return range(steps - 1).map((less) => ({ kind: 'move', steps: less + 1 }));
}

/** Every spot outside the home, from the entrance backward. */
function stopsOn(board: Board, { wait, waitInBase }: Weights): Stop[] {
  const { track, centre, size } = board;
  const { entrance, base } = board.camp(0);
  const backward = track.map(({ index }) => (entrance.index - index + track.length) % track.length);
  const outside = [...backward, ...(centre ? [centre.index] : []), size];
  return [...outside.map((spot) => ({ spot, wait })), { spot: base.index, wait: waitInBase }];
}

/** Gives the function that says, by spot, where some actions can take a marble on an empty board. */
export function endFinder(
  rules: Rules,
  stops: readonly Stop[],
): (actions: readonly Action[]) => number[][] {
  const { holes, size } = rules.board;
  const { start } = rules.board.camp(0);
  const lone = stops.map(({ spot }) => {
    const { id } = holes[spot] ?? start;
    const field = new Field(rules, [[id]], spot === size ? [id] : []);
    return { spot, field, marble: nth(field.marblesOf(0), 0) };
  });
  return (actions) => {
    const ends = new Array<number[]>(size + 1);
    for (const { spot, field, marble } of lone) {
      const found: number[] = [];
      for (const action of actions) {
        for (const { end } of routesFor(field, marble, action, 0)) {
          const reached = action.kind === 'start' ? size : end.index;
          if (!found.includes(reached)) found.push(reached);
        }
      }
      ends[spot] = found;
    }
    return ends;
  };
}

function spotsOn(board: Board): Uint8Array {
  const { track, centre, camps, size } = board;
  const first = board.camp(0);
  const spots = new Uint8Array(camps.length * size);
  for (const [seat, { base, start, home }] of camps.entries()) {
    const turn = ({ index }: Hole, spot: number): void => void (spots[seat * size + index] = spot);
    for (const hole of track) turn(hole, (hole.index - start.index + track.length) % track.length);
    for (const [depth, hole] of home.entries()) turn(hole, nth(first.home, depth).index);
    turn(base, first.base.index);
    if (centre) turn(centre, centre.index);
  }
  return spots;
}
