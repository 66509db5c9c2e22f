import { nextTurn } from '../../engine/flow/turn-order.js';
import type { LegalMove } from '../../engine/index.js';
import { sequelOf } from '../../engine/rules/rules.js';
import { nth, range } from '../../lib/lists.js';
import type { Decision } from './decision.js';
import { rateGifts } from './imagined/gifts.js';
import type { PricedField } from './priced-field.js';
import { pricedAbilityOf } from './prices.js';

export interface RatedMove {
  readonly move: LegalMove;
  /** Only the differences between the moves of one position mean anything. */
  readonly value: number;
}

/** Of more moves than this, only those that get furthest are rated with their risks. */
const MOST_RATED = 500;

/** Rates the moves, in turns, by the board that each leaves and the card that it uses up. */
export function rateMoves(decision: Decision, priced: PricedField): RatedMove[] {
  const { view, seat, hand, team, rivalsOut, moves } = decision;
  const { field, prices } = priced;
  if (view.turn === null) {
    const values = rateGifts(
      priced,
      seat,
      hand.map((card) => pricedAbilityOf(prices, card)),
    );
    return moves.map((move) => ({ move, value: nth(values, hand.indexOf(move.card ?? '')) }));
  }
  const rate = (move: LegalMove, countsRisk: boolean): RatedMove => {
    const { mark } = field;
    field.enact(move);
    const winner = priced.winner(rivalsOut);
    const spent = move.card === null ? 0 : priced.keepOf(pricedAbilityOf(prices, move.card));
    const lead = priced.leadOf(team, countsRisk);
    field.rewind(mark);
    // A push can bring a rival home.
    if (winner !== null) return { move, value: winner === team ? Infinity : -Infinity };
    return { move, value: lead - spent + gainOfWord(decision, priced, move) };
  };
  if (moves.length <= MOST_RATED) return moves.map((move) => rate(move, true));
  const rough = bestFirst(moves.map((move) => rate(move, false)));
  return rough.slice(0, MOST_RATED).map(({ move }) => rate(move, true));
}

/** What a play that moves nothing gains by what follows it. */
function gainOfWord({ view, seat }: Decision, priced: PricedField, move: LegalMove): number {
  if (move.parts.length > 0 || move.card === null) return 0;
  const sequel = sequelOf(pricedAbilityOf(priced.prices, move.card).ability, move);
  const next = nextTurn(view.handSizes.map(range), seat, sequel);
  return next?.mustDiscard ? priced.gainOfDiscardBy(next.seat, seat) : 0;
}

/** The first of the moves with the highest value. */
export function bestOf(rated: readonly RatedMove[]): RatedMove {
  return rated.reduce((best, other) => (other.value > best.value ? other : best));
}

export function bestFirst(rated: readonly RatedMove[]): RatedMove[] {
  return rated.toSorted((a, b) => (a.value === b.value ? 0 : b.value - a.value));
}
