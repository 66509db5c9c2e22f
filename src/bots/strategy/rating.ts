import { nextTurn } from '../../engine/flow/turn-order.js';
import type { Card, LegalMove } from '../../engine/index.js';
import { sequelOf } from '../../engine/rules/rules.js';
import { receiverOf } from '../../engine/rules/ruleset.js';
import { range, without } from '../../lib/lists.js';
import { type Decision, pricedFieldOf } from './decision.js';
import { leadOf } from './outlook.js';
import { GreedyPlayer } from './greedy-player.js';
import type { PricedField } from './priced-field.js';
import { pricedAbilityOf } from './prices.js';

export interface RatedMove {
  readonly move: LegalMove;
  /** Only the differences between the moves of one position mean anything. */
  readonly value: number;
}

/** Of more moves than this, only those that get furthest are rated with their risks. */
const MOST_RATED = 500;
/** How much a card's use to a teammate counts, who may hold as good a one, and its later use to us. */
const GIFT = { theirUse: 0.7, keep: 0.5 };

/** Rates the moves, in turns, by the board that each leaves and the card that it uses up. */
export function rateMoves(decision: Decision): RatedMove[] {
  const priced = pricedFieldOf(decision);
  if (decision.view.turn === null) return rateGifts(decision, priced);
  const { team, rivalsOut, moves } = decision;
  const { field, prices } = priced;
  const rate = (move: LegalMove, countsRisk: boolean): RatedMove => {
    const { mark } = field;
    field.enact(move);
    const winner = priced.winner(rivalsOut);
    const spent = move.card === null ? 0 : pricedAbilityOf(prices, move.card).keep;
    const lead = leadOf(priced, team, countsRisk);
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

/** A good gift is one that the teammate can use now, and that the giver will not miss. */
function rateGifts({ view, seat, hand, moves }: Decision, priced: PricedField): RatedMove[] {
  const greedy = new GreedyPlayer(priced);
  const use = (by: number, card: Card): number =>
    greedy.worthOf(by, pricedAbilityOf(priced.prices, card));
  const bestUse = (cards: readonly Card[]): number =>
    Math.max(0, ...cards.map((card) => use(seat, card)));
  return moves.map((move) => {
    const card = move.card ?? '';
    const given = GIFT.theirUse * use(receiverOf(view.ruleset, seat), card);
    const kept =
      bestUse(without(hand, card)) - GIFT.keep * pricedAbilityOf(priced.prices, card).keep;
    return { move, value: given + kept };
  });
}
