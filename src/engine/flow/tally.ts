/** What house rules need remembered. The plain rulesets need none of it, so their states have no tally. */
import { nth, replaced } from '../../lib/lists.js';
import { type HoleId, placeOf } from '../board/holes.js';
import type { Marbles } from '../board/position.js';
import type { Card } from '../rules/cards.js';
import type { Rules } from '../rules/rules.js';
import type { PlayEvent } from './events.js';

export interface Tally {
  /** By seat: the index of its fresh marble. Only the one on its start can be fresh. */
  readonly freshMarbles: readonly (number | null)[];
  /** In an exchange, by seat: the card that it will give, once it has chosen. Null at other times. */
  readonly gifts: readonly (Card | null)[] | null;
  readonly mustDiscard: boolean;
  /** How many hands have been dealt round the table. */
  readonly handsDealt: number;
  /** The rolls running, in this turn, that earned another. */
  readonly streak: number;
  /** The rolls, or the discards and folds, since a marble last moved. */
  readonly idle: number;
  readonly turns: number;
}

export function firstTally({ board, options }: Rules): Tally {
  return {
    freshMarbles: board.camps.map(() => (options.headStart ? 0 : null)),
    gifts: null,
    mustDiscard: false,
    handsDealt: 0,
    streak: 0,
    idle: 0,
    turns: 0,
  };
}

export function freshHoles(marbles: Marbles, tally: Tally | undefined): HoleId[] {
  return (tally?.freshMarbles ?? []).flatMap((marble, seat) =>
    marble === null ? [] : nth(nth(marbles, seat), marble),
  );
}

/** What the tally needs to know of the rest of a state. */
interface Table {
  readonly hands: readonly (readonly Card[])[];
  readonly opening: object | null;
}

/** What an event changes in the tally of the state that it happens in. */
export function changeInTally(state: Table, tally: Tally, event: PlayEvent): Partial<Tally> {
  switch (event.type) {
    case 'PositionSet': {
      const { fresh = [], mustDiscard = false, handsDealt = 0, streak = 0 } = event;
      const indexes = event.marbles.map((own) => own.findIndex((hole) => fresh.includes(hole)));
      const freshMarbles = indexes.map((index) => (index < 0 ? null : index));
      return { freshMarbles, mustDiscard, handsDealt, streak };
    }
    case 'CardsDealt': {
      const isFirstOfDeal = !state.opening && state.hands.every((hand) => hand.length === 0);
      return { handsDealt: tally.handsDealt + Number(isFirstOfDeal) };
    }
    case 'ExchangeBegan':
      return { gifts: state.hands.map(() => null) };
    case 'GiftChosen':
      return { gifts: replaced(tally.gifts ?? [], event.seat, event.gift) };
    case 'TurnStarted':
      return { gifts: null, streak: state.opening ? tally.streak : 0, turns: tally.turns + 1 };
    case 'DiscardForced':
      return { mustDiscard: true };
    case 'DiceRolled':
      return { streak: event.earnedRoll ? tally.streak + 1 : 0, idle: tally.idle + 1 };
    case 'CardDiscarded':
    case 'HandFolded':
      return { mustDiscard: false, idle: tally.idle + 1 };
    case 'MarbleMoved': {
      const starts = placeOf(event.from).kind === 'base' && event.manner === undefined;
      const freshMarbles = starts
        ? replaced(tally.freshMarbles, event.seat, event.marble)
        : staled(tally.freshMarbles, event.seat, event.marble);
      return { freshMarbles, idle: 0 };
    }
    case 'MarbleCaptured':
      return { freshMarbles: staled(tally.freshMarbles, event.seat, event.marble) };
    case 'MarblesSwapped': {
      const half = staled(tally.freshMarbles, event.seat, event.marble);
      return { freshMarbles: staled(half, event.otherSeat, event.otherMarble), idle: 0 };
    }
    case 'GameEnded':
      return { gifts: null, mustDiscard: false };
    default:
      return {};
  }
}

function staled(fresh: Tally['freshMarbles'], seat: number, marble: number): Tally['freshMarbles'] {
  return fresh[seat] === marble ? replaced(fresh, seat, null) : fresh;
}
