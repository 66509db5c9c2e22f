import { distinct, firstRepeat, nth, range } from '../../lib/lists.js';
import { type Card, type Token, tokenOfDie } from '../rules/cards.js';
import { DIE_SIDES, type Rules } from '../rules/rules.js';
import { type OpenRuleset, seatsOfTeam } from '../rules/ruleset.js';
import { type Worded, worded } from '../words/english.js';
import { type Message, message } from '../words/message.js';
import { baseOf, type HoleId, isHome } from './holes.js';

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

export interface PositionFlaw extends Worded {
  readonly field: keyof Position;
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
    const flaw = check(rules, position);
    if (flaw) return { field, ...worded(flaw) };
  }
  return null;
}

type Check = (rules: Rules, position: Position) => Message | null;

const checkMarbles: Check = ({ ruleset, board, options: { marblesPerSeat } }, { marbles }) => {
  if (marbles.length !== ruleset.seats || marbles.some((own) => own.length !== marblesPerSeat)) {
    return message('position.marbleCount', { seats: ruleset.seats, marbles: marblesPerSeat });
  }
  for (const [seat, own] of marbles.entries()) {
    const { base, home } = board.camp(seat);
    for (const id of own) {
      const hole = board.find(id);
      if (!hole) return message('refusal.noSuchHole', { hole: id });
      const isShared = hole.kind === 'track' || hole.kind === 'centre';
      if (!isShared && hole !== base && !home.includes(hole)) {
        return message('position.foreignHole', { seat, hole: id });
      }
    }
  }
  const crowded = firstRepeat(marbles.flat().filter((id) => board.hole(id).kind !== 'base'));
  return crowded ? message('position.sharedHole', { hole: crowded }) : null;
};

const checkTurn: Check = ({ ruleset }, { turn }) =>
  range(ruleset.seats).includes(turn)
    ? null
    : message('position.turn', { last: ruleset.seats - 1 });

const checkHand: Check = ({ deck, options }, { hand }) => {
  if (!deck) return hand.length > 0 ? message('position.noCards') : null;
  const most = Math.max(...options.deals);
  if (hand.length > most) return message('position.handSize', { most });
  const stranger = hand.find((card) => !deck.cards.includes(card));
  if (stranger !== undefined) return message('position.notInDeck', { card: stranger });
  const excess = hand.find((card) => copiesOf(card, hand) > copiesOf(card, deck.cards));
  if (!excess) return null;
  const copies = copiesOf(excess, deck.cards);
  return message('position.tooManyCopies', { card: excess, copies });
};

const checkDice: Check = (rules, { dice }) => {
  if (rules.deck) return dice.length > 0 ? message('position.noDice') : null;
  if (dice.length > rules.dice) return message('position.diceCount', { most: rules.dice });
  const isFace = (die: number): boolean => range(DIE_SIDES).includes(die - 1);
  return dice.every(isFace) ? null : message('position.pips', { sides: DIE_SIDES });
};

const checkBonus: Check = ({ deck, options }, { hand, bonus }) => {
  if (bonus === null) return null;
  if (!deck || !options.faces.some(({ then }) => then === 'again'))
    return message('position.noExtraCard');
  if (!deck.cards.includes(bonus)) return message('position.notInDeck', { card: bonus });
  if (copiesOf(bonus, hand) < copiesOf(bonus, deck.cards)) return null;
  return message('position.extraCardInHand', { card: bonus });
};

const checkFresh: Check = ({ board }, { marbles, fresh = [] }) => {
  const isHeld = (id: HoleId): boolean =>
    board.camps.some(({ start }, seat) => start.id === id && nth(marbles, seat).includes(id));
  const stranger = fresh.find((id) => !isHeld(id));
  return stranger === undefined ? null : message('position.notFresh', { hole: stranger });
};

const checkMustDiscard: Check = ({ abilities }, { mustDiscard, bonus }) => {
  if (!mustDiscard) return null;
  const sources = [...abilities.values()].flatMap((ability) => [ability, ...ability.words]);
  if (!sources.some(({ then }) => then === 'next-discards'))
    return message('position.nothingForcesDiscard');
  return bonus === null ? null : message('position.discardWithExtraCard');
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
