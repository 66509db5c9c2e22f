import { firstRepeat, nth, range } from '../../lib/lists.js';
import { type Card, type Token, tokenOfDie } from '../rules/cards.js';
import { DIE_SIDES, type Rules } from '../rules/rules.js';
import { type OpenRuleset, type Ruleset, seatsOfTeam } from '../rules/ruleset.js';
import { baseOf, type HoleId, isHome, MARBLES_PER_SEAT } from './board.js';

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
}

/** A position as the API gives it. No seat is on turn before the start or after the end. */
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

export function marblesInBase({ seats }: Ruleset): Marbles {
  return range(seats).map((seat) => range(MARBLES_PER_SEAT).map(() => baseOf(seat)));
}

export function isTeamHome(ruleset: OpenRuleset, marbles: Marbles, team: number): boolean {
  return seatsOfTeam(ruleset, team).every((seat) => nth(marbles, seat).every(isHome));
}

/** What the seat on turn may pay with, each thing once. */
export function tokensOf({ hand, dice, bonus }: Position): readonly Token[] {
  if (bonus) return [bonus];
  return dice.length > 0 ? [...new Set(dice)].map(tokenOfDie) : hand;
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

const checkMarbles: Check = ({ ruleset, board }, { marbles }) => {
  if (marbles.length !== ruleset.seats || marbles.some((own) => own.length !== MARBLES_PER_SEAT)) {
    return `There must be ${ruleset.seats} seats of ${MARBLES_PER_SEAT} marbles each.`;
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

const checkHand: Check = ({ supply }, { hand }) => {
  if (supply.kind === 'dice') return hand.length > 0 ? 'This game has no cards.' : null;
  const most = supply.kind === 'refill' ? supply.handSize : Math.max(...supply.deals);
  if (hand.length > most) return `A hand holds at most ${most} cards.`;
  const stranger = hand.find((card) => !supply.deck.cards.includes(card));
  if (stranger !== undefined) return `This game's deck has no ${stranger}.`;
  const repeat = firstRepeat(hand);
  return repeat ? `The hand holds ${repeat} twice.` : null;
};

const checkDice: Check = ({ supply }, { dice }) => {
  if (supply.kind !== 'dice') return dice.length > 0 ? 'This game has no dice.' : null;
  if (dice.length > supply.count) return `This game rolls only ${supply.count} at a time.`;
  const isFace = (die: number): boolean => range(DIE_SIDES).includes(die - 1);
  return dice.every(isFace) ? null : `A die shows 1 to ${DIE_SIDES}.`;
};

const checkBonus: Check = ({ tokens }, { hand, bonus }) => {
  if (bonus === null) return null;
  if (![...tokens.values()].some((power) => power.drawsCard)) return 'This game has no extra card.';
  if (!tokens.has(bonus)) return `This game's deck has no ${bonus}.`;
  return hand.includes(bonus) ? `${bonus} cannot be both the extra card and in the hand.` : null;
};

const CHECKS: readonly (readonly [keyof Position, Check])[] = [
  ['marbles', checkMarbles],
  ['turn', checkTurn],
  ['hand', checkHand],
  ['dice', checkDice],
  ['bonus', checkBonus],
];
