import type { Card } from '../rules/cards.js';
import type { Viewer } from './event-declaration.js';
import { redacted, seesHand } from './event-secrecy.js';
import { PLAY_EVENTS, type PlayEvent, type SeenPlayEvent } from './events.js';
import type { PlayState } from './state.js';

/** A state with its secrets replaced by counts. */
export interface PlayView extends Omit<PlayState, 'hands' | 'stack' | 'draws' | 'opening'> {
  /** Null for each hand that the viewer may not see. */
  readonly hands: readonly (readonly Card[] | null)[];
  readonly handSizes: readonly number[];
  readonly stackSize: number;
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
  return redacted(PLAY_EVENTS, event, viewer) as SeenPlayEvent;
}
