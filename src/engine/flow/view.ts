import type { Card } from '../rules/cards.js';
import type { PlayEvent } from './events.js';
import type { PlayState } from './state.js';

/** Whose eyes: a seat's, a spectator's, or with every secret open. */
export type Viewer = number | 'spectator' | 'all';

/** A state with its secrets replaced by counts. */
export interface PlayView extends Omit<PlayState, 'hands' | 'stack' | 'draws' | 'opening'> {
  /** Null for each hand that the viewer may not see. */
  readonly hands: readonly (readonly Card[] | null)[];
  readonly handSizes: readonly number[];
  readonly stackSize: number;
}

type WithHiddenCards<Event> = Event extends { cards: readonly Card[] }
  ? Omit<Event, 'cards'> & { readonly cards: readonly Card[] | null }
  : Event;

export type SeenPlayEvent = WithHiddenCards<PlayEvent>;

export function seesHand(viewer: Viewer, seat: number): boolean {
  return viewer === seat || viewer === 'all';
}

export function viewFor(state: PlayState, viewer: Viewer): PlayView {
  // Each field is named, so that one added to the state stays hidden until it is added here.
  return {
    ruleset: state.ruleset,
    rulesVersion: state.rulesVersion,
    marbles: state.marbles,
    hands: state.hands.map((hand, seat) => (seesHand(viewer, seat) ? hand : null)),
    handSizes: state.hands.map((hand) => hand.length),
    stackSize: state.stack.length,
    discards: state.discards,
    dealer: state.dealer,
    turn: state.turn,
    dice: state.dice,
    earnedRoll: state.earnedRoll,
    bonus: state.bonus,
    conceded: state.conceded,
    result: state.result,
  };
}

export function eventFor(event: PlayEvent, viewer: Viewer): SeenPlayEvent {
  switch (event.type) {
    case 'CardsDealt':
      return seesHand(viewer, event.seat) ? event : { ...event, cards: null };
    case 'DeckShuffled':
    case 'PositionSet':
      return viewer === 'all' ? event : { ...event, cards: null };
    default:
      return event;
  }
}
