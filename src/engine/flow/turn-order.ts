/**
 * What the options say of whose turn comes next, and with which cards or dice. The engine's flows
 * and the bots' imagined games both go by these, so that they cannot come to differ.
 */
import { nth } from '../../lib/lists.js';
import type { Field } from '../moves/field.js';
import type { Sequel } from '../rules/faces.js';
import type { Rules } from '../rules/rules.js';

const STREAK_THAT_VOIDS = 3;

/** The rolls that a seat has to find a play. It has more than one while no mover is under way. */
export function triesOf(field: Field, seat: number): number {
  const { board, options } = field.rules;
  if (options.tries === 1) return 1;
  const isOutOfPlay = field.moversOf(seat).every(({ seat: owner, hole }) => {
    const { home } = board.camp(owner);
    if (hole.kind !== 'home') return hole.kind === 'base';
    return home.slice(home.indexOf(hole)).every((deeper) => field.marbleIn(deeper));
  });
  return isOutOfPlay ? options.tries : 1;
}

/** Whether a roll is void, given how many rolls running, with this one, have earned another. */
export function isVoidRoll({ options }: Rules, streak: number): boolean {
  return options.thirdSixEndsTurn && streak === STREAK_THAT_VOIDS;
}

export function drawsExtraCard(sequel: Sequel | undefined, stackSize: number): boolean {
  return sequel === 'again' && stackSize > 0;
}

/** How many cards a seat draws as its turn ends. */
export function cardsToDraw({ options: { refill, deals } }: Rules, held: number): number {
  return refill === 'never' || (refill === 'when-empty' && held > 0) ? 0 : nth(deals, 0) - held;
}

/** The next seat that holds cards, which may be the same one. Null if it is time to deal. */
export function nextTurn(
  hands: readonly (readonly unknown[])[],
  after: number,
  sequel: Sequel | undefined,
): { readonly seat: number; readonly mustDiscard: boolean } | null {
  for (let offset = 1; offset <= hands.length; offset++) {
    const seat = (after + offset) % hands.length;
    if (nth(hands, seat).length > 0)
      return { seat, mustDiscard: sequel === 'next-discards' && seat !== after };
  }
  return null;
}

/** The place in the list of deals of the next hand. Plain Tock counts no hands, but its stack tells. */
export function nextRound(rules: Rules, handsDealt: number | null, stackSize: number): number {
  const { deals } = rules.options;
  if (handsDealt !== null) return handsDealt % deals.length;
  const round = deals.findIndex((_, from) => stackSize >= cardsToDeal(rules, from));
  return Math.max(0, round);
}

/** The cards that the list of deals takes, from one of its hands to its end. */
export function cardsToDeal({ ruleset, options }: Rules, round: number): number {
  return ruleset.seats * options.deals.slice(round).reduce((sum, count) => sum + count, 0);
}

/** How the hand at a place in the list is dealt: its size, and what happens first. */
export function dealAt(
  { ruleset, options }: Rules,
  round: number,
  stackSize: number,
): { readonly size: number; readonly dealerMoves: boolean; readonly shuffles: boolean } {
  const size = nth(options.deals, round);
  return {
    size,
    dealerMoves: round === 0 || options.dealerMoves === 'each-hand',
    shuffles: round === 0 || stackSize < size * ruleset.seats,
  };
}
