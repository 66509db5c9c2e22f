import { nth, range, replaced, without } from '../../lib/lists.js';
import { baseOf, type HoleId } from '../board/holes.js';
import { type Marbles, marblesAtOutset, type Position } from '../board/position.js';
import { rulesOf } from '../house/compile.js';
import type { Card } from '../rules/cards.js';
import type { OpenHouse } from '../rules/options.js';
import { RULES_VERSION } from '../rules/rules.js';
import { hasHouseRules, type Ruleset } from '../rules/ruleset.js';
import { type Clues, cluesAfter } from './clues.js';
import type { PlayEvent, Setup } from './events.js';
import { changeInTally, firstTally, freshHoles, type Tally } from './tally.js';

/** All there is to know about the play of one game, secrets included. It is plain JSON. */
export interface PlayState {
  readonly ruleset: Ruleset;
  readonly rulesVersion: number;
  /** Only with a preset or house rules: what they came to when the game was made. */
  readonly options?: OpenHouse;
  readonly marbles: Marbles;
  readonly hands: readonly (readonly Card[])[];
  /** From the top. */
  readonly stack: readonly Card[];
  /** Played and discarded cards, oldest first. They lie face up. */
  readonly discards: readonly Card[];
  readonly dealer: number | null;
  /** Null before the start, in an exchange and after the end. */
  readonly turn: number | null;
  readonly dice: readonly number[];
  readonly earnedRoll: boolean;
  readonly bonus: Card | null;
  /** How many times chance has been called on. */
  readonly draws: number;
  /** Teams that play on but can no longer win. */
  readonly conceded: readonly number[];
  /** How a position that was set up is to begin. */
  readonly opening: Pick<Setup, 'turn' | 'handSizes' | 'exchange' | 'toDeal'> | null;
  readonly result: { readonly winner: number | null; readonly reason: string } | null;
  /** Only with a preset or house rules. */
  readonly tally?: Tally;
  /** Only once there has been a gift or a discard. No rule reads them. */
  readonly clues?: Clues;
}

export interface PlayOptions {
  readonly rulesVersion?: number;
  /** The `options` of an earlier game, to play by them and not by today's preset. */
  readonly options?: OpenHouse;
  /** Only for rules that let the table choose: see `takesChosenDealer`. */
  readonly dealer?: number | null;
}

export function initialState(ruleset: Ruleset, given: PlayOptions = {}): PlayState {
  const rules = rulesOf({ ruleset, options: given.options });
  return {
    ruleset,
    rulesVersion: given.rulesVersion ?? RULES_VERSION,
    ...(hasHouseRules(ruleset) && { options: given.options ?? rules.options }),
    marbles: marblesAtOutset(rules),
    hands: range(ruleset.seats).map(() => []),
    stack: [],
    discards: [],
    dealer: given.dealer ?? null,
    turn: null,
    dice: [],
    earnedRoll: false,
    bonus: null,
    draws: 0,
    conceded: [],
    opening: null,
    result: null,
    ...(hasHouseRules(ruleset) && { tally: firstTally(rules) }),
  };
}

/** The seats that must act: the one on turn or, in an exchange, all that have yet to choose. */
export function awaitedSeats({ turn, tally }: PlayState): number[] {
  if (turn !== null) return [turn];
  return (tally?.gifts ?? []).flatMap((gift, seat) => (gift === null ? seat : []));
}

/** The position that the seat on turn faces, or null if there is no such seat. */
export function positionOf({
  marbles,
  turn,
  hands,
  dice,
  bonus,
  tally,
}: PlayState): Position | null {
  if (turn === null) return null;
  const position = { marbles, turn, hand: nth(hands, turn), dice, bonus };
  if (!tally) return position;
  return { ...position, fresh: freshHoles(marbles, tally), mustDiscard: tally.mustDiscard };
}

/** The state after an event. It applies no rule, so an old log folds the same for ever. */
export function evolve(state: PlayState, event: PlayEvent): PlayState {
  const { tally } = state;
  const table = tableAfter(state, event);
  const clues = cluesAfter(state, event);
  const after = clues === state.clues ? table : { ...table, clues };
  return tally ? { ...after, tally: { ...tally, ...changeInTally(state, tally, event) } } : after;
}

function tableAfter(state: PlayState, event: PlayEvent): PlayState {
  switch (event.type) {
    case 'PositionSet': {
      const { marbles, dealer, dice, earnedRoll, bonus, discards, turn, handSizes } = event;
      const table = { marbles, dealer, dice, earnedRoll, bonus, discards, stack: event.cards };
      return {
        ...state,
        ...table,
        opening: {
          turn,
          handSizes,
          ...(event.exchange && { exchange: true }),
          ...(event.toDeal && { toDeal: event.toDeal }),
        },
      };
    }
    case 'DealerDrawn':
      return { ...state, dealer: event.seat, draws: state.draws + 1 };
    case 'FirstTurnRolled':
      return { ...state, draws: state.draws + 1 };
    case 'DeckShuffled': {
      const discards = event.source === 'stack' ? state.discards : [];
      return { ...state, dealer: event.seat, stack: event.cards, discards, draws: state.draws + 1 };
    }
    case 'CardsDealt': {
      const hand = [...nth(state.hands, event.seat), ...event.cards];
      const hands = replaced(state.hands, event.seat, hand);
      return { ...state, hands, stack: state.stack.slice(event.count) };
    }
    case 'DealPassed':
      return { ...state, dealer: event.seat };
    case 'ExchangeBegan':
      return { ...state, turn: null, opening: null };
    case 'GiftChosen':
    case 'DiscardForced':
      return state;
    case 'GiftReceived': {
      const { seat, fromSeat, gift } = event;
      const less = replaced(state.hands, fromSeat, without(nth(state.hands, fromSeat), gift));
      return { ...state, hands: replaced(less, seat, [...nth(less, seat), gift]) };
    }
    case 'TurnStarted':
      return { ...state, turn: event.seat, opening: null };
    case 'DiceRolled':
      return { ...state, dice: event.dice, earnedRoll: event.earnedRoll, draws: state.draws + 1 };
    case 'DiePlayed':
      return { ...state, dice: without(state.dice, event.die) };
    case 'DiceLost':
    case 'TurnSkipped':
    case 'RollVoided':
      return { ...state, dice: [] };
    case 'CardPlayed':
    case 'CardDiscarded': {
      // An extra card may have a twin in the hand.
      const held = nth(state.hands, event.seat);
      const hands = replaced(
        state.hands,
        event.seat,
        state.bonus ? held : without(held, event.card),
      );
      return { ...state, hands, bonus: null, discards: [...state.discards, event.card] };
    }
    case 'HandFolded': {
      const hands = replaced(state.hands, event.seat, []);
      return { ...state, hands, discards: [...state.discards, ...event.cards] };
    }
    case 'BonusCardDrawn':
      return { ...state, bonus: event.card, stack: state.stack.slice(1) };
    case 'MarbleMoved':
      return placed(state, event.seat, event.marble, event.to);
    case 'MarbleCaptured':
      return placed(state, event.seat, event.marble, baseOf(event.seat));
    case 'MarblesSwapped': {
      const half = placed(state, event.seat, event.marble, event.to);
      return placed(half, event.otherSeat, event.otherMarble, event.from);
    }
    case 'TeamConceded':
      return { ...state, conceded: [...state.conceded, event.team] };
    case 'GameEnded': {
      const result = { winner: event.winner, reason: event.reason };
      return { ...state, turn: null, dice: [], earnedRoll: false, result };
    }
  }
}

function placed(state: PlayState, seat: number, marble: number, hole: HoleId): PlayState {
  const own = replaced(nth(state.marbles, seat), marble, hole);
  return { ...state, marbles: replaced(state.marbles, seat, own) };
}
