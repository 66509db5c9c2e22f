import type { HoleId } from '../board/holes.js';
import { rulesOf } from '../house/compile.js';
import { movesIn } from '../moves/legal-moves.js';
import type { LegalMove } from '../moves/move.js';
import type { Card } from '../rules/cards.js';
import { type Clues, cluesFor } from './clues.js';
import type { Viewer } from './event-declaration.js';
import { redacted, seesHand } from './event-secrecy.js';
import { PLAY_EVENTS, type PlayEvent, type SeenPlayEvent } from './events.js';
import { giftsFrom } from './exchange.js';
import { awaitedSeats, type PlayState } from './state.js';
import { freshHoles } from './tally.js';

/** A state with its secrets replaced by counts. */
export interface PlayView extends Omit<
  PlayState,
  'hands' | 'stack' | 'draws' | 'opening' | 'tally' | 'clues'
> {
  /** Null for each hand that the viewer may not see. */
  readonly hands: readonly (readonly Card[] | null)[];
  readonly handSizes: readonly number[];
  readonly stackSize: number;
  /** Whose view it is. */
  readonly viewer: Viewer;
  /** The seats that must act. With no `turn`, they are choosing cards to exchange. */
  readonly awaited: readonly number[];
  /** By seat, in an exchange: the card that it has chosen, where the viewer may see its hand. */
  readonly gifts: readonly (Card | null)[];
  readonly fresh: readonly HoleId[];
  readonly mustDiscard: boolean;
  /** How many hands have been dealt. It is 0 in the plain rulesets, which do not count them. */
  readonly handsDealt: number;
  /** What the viewer has seen of the hidden hands. A bot that is given none just guesses worse. */
  readonly clues?: Clues;
}

export function viewFor(state: PlayState, viewer: Viewer): PlayView & { readonly clues: Clues } {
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
    viewer,
    awaited: awaitedSeats(state),
    gifts: state.hands.map(
      (_, seat) => (seesHand(viewer, seat) && state.tally?.gifts?.[seat]) || null,
    ),
    fresh: freshHoles(state.marbles, state.tally),
    mustDiscard: state.tally?.mustDiscard ?? false,
    handsDealt: state.tally?.handsDealt ?? 0,
    clues: cluesFor(state, viewer),
    ...(state.options && { options: state.options }),
  };
}

/** The seat that a view acts for: the viewer's or, in the `all` view, the first that is awaited. */
export function actorOf({ viewer, awaited }: PlayView): number | null {
  return awaited.find((seat) => viewer === 'all' || viewer === seat) ?? null;
}

/** The moves open to the seat that a view acts for. */
export function movesInView(view: PlayView): LegalMove[] {
  const seat = actorOf(view);
  const hand = seat === null ? null : view.hands[seat];
  if (!hand) return [];
  return view.turn === null ? giftsFrom(hand) : movesIn(rulesOf(view), { ...view, hand });
}

export function eventFor(event: PlayEvent, viewer: Viewer): SeenPlayEvent {
  return redacted(PLAY_EVENTS, event, viewer) as SeenPlayEvent;
}
