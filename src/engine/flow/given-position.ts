/** A game that begins from a position that someone has described, such as a puzzle. */
import { nth, range, without } from '../../lib/lists.js';
import type { HoleId } from '../board/holes.js';
import { flawIn, isTeamHome, type Marbles } from '../board/position.js';
import { hasMove } from '../moves/legal-moves.js';
import { type Card, inDeckOrder } from '../rules/cards.js';
import type { Rules } from '../rules/rules.js';
import { hasHouseRules } from '../rules/ruleset.js';
import { type Worded, worded } from '../words/english.js';
import { type Message, message } from '../words/message.js';
import type { Setup } from './events.js';

export interface GivenPosition {
  readonly marbles: Marbles;
  readonly turn: number;
  /** From seat 0. A seat that the list does not reach is dealt its hand. */
  readonly hands?: readonly (readonly Card[])[] | null;
  /** What the seat on turn has rolled. With none, it rolls. */
  readonly dice?: readonly number[] | null;
  readonly fresh?: readonly HoleId[] | null;
}

export interface SetupFlaw extends Worded {
  readonly field: keyof GivenPosition;
}

/** The setup that begins a game from a position, or why there can be none. Case and spaces do not matter. */
export function setupFrom(rules: Rules, typed: GivenPosition): Setup | SetupFlaw {
  const { ruleset, deck, options } = rules;
  const asHole = (id: string): string => id.trim().toLowerCase();
  const given = {
    marbles: typed.marbles.map((own) => own.map(asHole)),
    turn: typed.turn,
    hands: (typed.hands ?? []).map((hand) => hand.map((card) => card.trim().toUpperCase())),
    dice: typed.dice ?? [],
    fresh: (typed.fresh ?? []).map(asHole),
  };
  const flaw =
    flawInPosition(rules, given) ?? flawInHands(rules, given) ?? flawInTurn(rules, given);
  if (flaw) return flaw;

  const { marbles, turn, hands, dice, fresh } = given;
  const stack = hands.flat().reduce(without<Card>, deck?.cards ?? []);
  const isRefilled = options.refill !== 'never';
  const size =
    isRefilled || hands.length === 0
      ? nth(options.deals, 0)
      : Math.max(1, ...hands.map((it) => it.length));
  const seats = range(ruleset.seats);
  return {
    marbles,
    turn,
    dealer: deck && (turn + ruleset.seats - 1) % ruleset.seats,
    dice,
    earnedRoll: dice.length === rules.dice && dice.length > 0 && rules.earnsRoll(dice),
    bonus: null,
    discards: [],
    handSizes: seats.map((seat) => hands[seat]?.length ?? 0),
    cards: [...hands.flat(), ...inDeckOrder(stack)],
    ...(hasHouseRules(ruleset) && { fresh, handsDealt: deck ? 1 : 0 }),
    toDeal: seats.map((seat) => (deck && seat >= hands.length ? size : 0)),
  };
}

/** What `setupFrom` would have been given to make a setup. */
export function givenPositionOf({
  marbles,
  turn,
  dice,
  fresh,
  handSizes,
  cards,
  toDeal = [],
}: Setup): GivenPosition {
  const rest = [...cards];
  const hands = handSizes
    .filter((_, seat) => toDeal[seat] === 0)
    .map((size) => rest.splice(0, size));
  return { marbles, turn, dice, fresh, hands: cards.length > 0 ? hands : [] };
}

type Given = { readonly [Field in keyof GivenPosition]-?: NonNullable<GivenPosition[Field]> };

function flawInPosition(rules: Rules, given: Given): SetupFlaw | null {
  const { ruleset } = rules;
  for (const hand of [[], ...given.hands]) {
    const flaw = flawIn(rules, { ...given, hand, bonus: null });
    const field = flaw?.field === 'hand' ? 'hands' : flaw?.field;
    if (flaw) return { ...flaw, field: field as SetupFlaw['field'] };
  }
  if (range(ruleset.teams).some((team) => isTeamHome(ruleset, given.marbles, team)))
    return { field: 'marbles', ...worded(message('setup.teamHome')) };
  return null;
}

function flawInHands({ ruleset, deck, options }: Rules, { hands, turn }: Given): SetupFlaw | null {
  const flaw = (why: Message): SetupFlaw => ({ field: 'hands', ...worded(why) });
  if (hands.length > ruleset.seats)
    return flaw(message('setup.tooManyHands', { seats: ruleset.seats }));
  if (!deck) return null;
  const copiesIn = (cards: readonly Card[], card: Card): number =>
    cards.filter((it) => it === card).length;
  const held = hands.flat();
  const excess = held.find((card) => copiesIn(held, card) > copiesIn(deck.cards, card));
  if (excess) return flaw(message('setup.tooManyCopies', { card: excess }));
  const empty = hands.findIndex(
    (hand, seat) => hand.length === 0 && (seat === turn || options.refill !== 'never'),
  );
  return empty < 0 ? null : flaw(message('setup.needsCard', { seat: empty }));
}

function flawInTurn(rules: Rules, given: Given): SetupFlaw | null {
  if (given.dice.length === 0 || hasMove(rules, { ...given, hand: [], bonus: null })) return null;
  return { field: 'dice', ...worded(message('setup.noMoveWithDice')) };
}
