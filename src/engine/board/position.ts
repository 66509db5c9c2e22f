import { distinct, firstRepeat, nth, range } from '../../lib/lists.js';
import { type Card, type Token, tokenOfDie } from '../rules/cards.js';
import { DIE_SIDES, type Rules } from '../rules/rules.js';
import { type OpenRuleset, seatsOfTeam } from '../rules/ruleset.js';
import { baseOf, type HoleId, isHome } from './board.js';

/** Where every marble stands: by seat, then by marble. A marble keeps its index. */
export type Marbles = readonly (readonly HoleId[])[];

/** All that decides which moves are legal. */
export interface Position {
  readonly marbles: Marbles;
  readonly turn: number;
  readonly hand: readonly Card[];
  /** The dice that are still to be played. */
  readonly dice: readonly number[];
  /** A joker's extra card, which must be played before any other. */
  readonly bonus: Card | null;
  /** The starts on which a marble stands that has not moved since it came there. */
  readonly fresh?: readonly HoleId[];
  /** The seat on turn may only discard. */
  readonly mustDiscard?: boolean;
}

/** A position as the API gives it. No seat is on turn before the start, in an exchange or after the end. */
export interface OpenPosition extends Omit<Position, 'turn'> {
  readonly turn: number | null;
}

export interface PositionFlaw {
  readonly field: keyof Position;
  readonly detail: string;
}

export function hasTurn(position: OpenPosition): position is Position {
  return position.turn !== null;
}

export function marblesAtOutset({ board, options }: Rules): Marbles {
  return board.camps.map(({ start, home }, seat) =>
    home.map((_, marble) => (options.headStart && marble === 0 ? start.id : baseOf(seat))),
  );
}

export function isTeamHome(ruleset: OpenRuleset, marbles: Marbles, team: number): boolean {
  return seatsOfTeam(ruleset, team).every((seat) => nth(marbles, seat).every(isHome));
}

/** What the seat on turn may pay with, each thing once. */
export function tokensOf({ hand, dice, bonus }: Position): readonly Token[] {
  if (bonus) return [bonus];
  return dice.length > 0 ? distinct(dice).map(tokenOfDie) : distinct(hand);
}

/** Why a position could not arise under these rules, or null if it could. */
export function flawIn(rules: Rules, position: Position): PositionFlaw | null {
  for (const [field, check] of CHECKS) {
    const detail = check(rules, position);
    if (detail) return { field, detail };
  }
  return null;
}

type Check = (rules: Rules, position: Position) => string | null;

const checkMarbles: Check = ({ ruleset, board, options: { marblesPerSeat } }, { marbles }) => {
  if (marbles.length !== ruleset.seats || marbles.some((own) => own.length !== marblesPerSeat)) {
    return `There must be ${ruleset.seats} seats of ${marblesPerSeat} marbles each.`;
  }
  for (const [seat, own] of marbles.entries()) {
    const { base, home } = board.camp(seat);
    for (const id of own) {
      const hole = board.find(id);
      if (!hole) return `This board has no hole ${id}.`;
      const isShared = hole.kind === 'track' || hole.kind === 'centre';
      if (!isShared && hole !== base && !home.includes(hole)) {
        return `A marble of seat ${seat} cannot stand in ${id}.`;
      }
    }
  }
  const crowded = firstRepeat(marbles.flat().filter((id) => board.hole(id).kind !== 'base'));
  return crowded ? `Two marbles stand in ${crowded}.` : null;
};

const checkTurn: Check = ({ ruleset }, { turn }) =>
  range(ruleset.seats).includes(turn) ? null : `The turn must be 0 to ${ruleset.seats - 1}.`;

const checkHand: Check = ({ deck, options }, { hand }) => {
  if (!deck) return hand.length > 0 ? 'This game has no cards.' : null;
  const most = Math.max(...options.deals);
  if (hand.length > most) return `A hand holds at most ${most} cards.`;
  const stranger = hand.find((card) => !deck.cards.includes(card));
  if (stranger !== undefined) return `This game's deck has no ${stranger}.`;
  const excess = hand.find((card) => copiesOf(card, hand) > copiesOf(card, deck.cards));
  if (!excess) return null;
  const copies = copiesOf(excess, deck.cards);
  return `The hand holds ${excess} ${copies === 1 ? 'twice' : `more than ${copies} times`}.`;
};

const checkDice: Check = (rules, { dice }) => {
  if (rules.deck) return dice.length > 0 ? 'This game has no dice.' : null;
  if (dice.length > rules.dice) return `This game rolls only ${rules.dice} at a time.`;
  const isFace = (die: number): boolean => range(DIE_SIDES).includes(die - 1);
  return dice.every(isFace) ? null : `A die shows 1 to ${DIE_SIDES}.`;
};

const checkBonus: Check = ({ deck, options }, { hand, bonus }) => {
  if (bonus === null) return null;
  if (!deck || !options.faces.some(({ then }) => then === 'again'))
    return 'This game has no extra card.';
  if (!deck.cards.includes(bonus)) return `This game's deck has no ${bonus}.`;
  if (copiesOf(bonus, hand) < copiesOf(bonus, deck.cards)) return null;
  return `${bonus} cannot be both the extra card and in the hand.`;
};

const checkFresh: Check = ({ board }, { marbles, fresh = [] }) => {
  const isHeld = (id: HoleId): boolean =>
    board.camps.some(({ start }, seat) => start.id === id && nth(marbles, seat).includes(id));
  const stranger = fresh.find((id) => !isHeld(id));
  return stranger === undefined ? null : `No marble stands on its own start in ${stranger}.`;
};

const checkMustDiscard: Check = ({ options }, { mustDiscard, bonus }) => {
  if (!mustDiscard) return null;
  if (!options.faces.some(({ then }) => then === 'next-discards'))
    return 'No card of this game makes a player discard.';
  return bonus === null ? null : 'A player who must discard has no extra card.';
};

function copiesOf(card: Card, cards: readonly Card[]): number {
  return cards.filter((other) => other === card).length;
}

const CHECKS: readonly (readonly [keyof Position, Check])[] = [
  ['marbles', checkMarbles],
  ['turn', checkTurn],
  ['hand', checkHand],
  ['dice', checkDice],
  ['bonus', checkBonus],
  ['fresh', checkFresh],
  ['mustDiscard', checkMustDiscard],
];
