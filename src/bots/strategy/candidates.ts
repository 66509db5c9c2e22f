import { type LegalMove, marblesAfter } from '../../engine/index.js';
import type { Decision } from './decision.js';
import type { HandPlanner } from './imagined/hand-planner.js';
import type { LearnedField } from './learned/learned-field.js';
import { pricedAbilityOf } from './prices.js';
import { bestFirst, type RatedMove, rateMoves } from './rating.js';

/** So many moves of each card have the rest of the hand planned, so many cards ahead. */
const MOST_PLANNED = 5;
const PLAN_DEPTH = 2;
const MOST_CANDIDATES = 10;

/** The moves worth a search, best first. Each card's best comes before any card's second. */
export function candidatesIn(
  decision: Decision,
  priced: LearnedField,
  planner: HandPlanner,
): LegalMove[] {
  const { view, seat, hand } = decision;
  const { field, prices } = priced;
  const rated = bestFirst(rateMoves(decision, priced));
  const wins = rated.find(({ value }) => value === Infinity);
  if (wins) return [wins.move];

  const byKind = new Map<unknown, Map<string, RatedMove>>();
  for (const { move, value } of rated) {
    const kind = move.card === null ? move.die : pricedAbilityOf(prices, move.card);
    const outcomes = byKind.get(kind) ?? new Map<string, RatedMove>();
    byKind.set(kind, outcomes);
    if (outcomes.size >= MOST_PLANNED) continue;
    const board = marblesAfter(view.marbles, move).map((own) => own.toSorted().join());
    const outcome = move.parts.length > 0 ? board.join() : move.kind;
    if (!outcomes.has(outcome)) outcomes.set(outcome, { move, value });
  }

  const cards = hand.map((card) => pricedAbilityOf(prices, card));
  const planned = ({ move, value }: RatedMove): RatedMove => {
    if (move.kind === 'give') return { move, value };
    const { mark } = field;
    field.enact(move);
    const spent = view.bonus ? -1 : hand.indexOf(move.card ?? '');
    const surplus = planner.surplusOf(seat, move.kind === 'fold' ? [] : cards, spent, PLAN_DEPTH);
    field.rewind(mark);
    return { move, value: value + surplus };
  };
  const lists = [...byKind.values()].map((outcomes) =>
    bestFirst([...outcomes.values()].map(planned)),
  );
  const firsts = bestFirst(lists.flatMap((list) => list.slice(0, 1)));
  const others = bestFirst(lists.flatMap((list) => list.slice(1)));
  return [...firsts, ...others].slice(0, MOST_CANDIDATES).map(({ move }) => move);
}
