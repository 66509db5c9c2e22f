import type { HoleId } from '../board/holes.js';
import { type Worded, worded } from '../words/english.js';
import { type Message, message } from '../words/message.js';
import type { Field, Marble, Obstacle } from './field.js';

export const REFUSAL_REASONS = {
  CARD_NOT_IN_HAND: 'The card is not in your hand.',
  DIE_NOT_ROLLED: 'No such die is left to play.',
  BONUS_CARD_FIRST: 'An extra card must be played before any other.',
  MUST_PLAY: 'You have a play, so you may not pass or discard that card.',
  NO_SUCH_HOLE: 'The hole is not on this board.',
  NO_MARBLE: 'No marble stands in the hole that the move leaves.',
  NOT_YOUR_MARBLE: "The marble is an opponent's.",
  OWN_MARBLES_FIRST: "You may not move a teammate's marble yet.",
  CANNOT_START: 'The card or die does not bring a marble out of its base or the centre.',
  CANNOT_SPLIT: 'The card or die is not shared among marbles.',
  CANNOT_SWAP: 'The card or die does not swap marbles.',
  NOT_SWAPPABLE: 'One of the two marbles may not be swapped, or not with the other.',
  WRONG_DISTANCE: 'The card or die does not take that marble to that hole.',
  OVERSHOOTS_HOME: 'The count runs past the last hole of home.',
  PATH_BLOCKED: 'A marble that may not be passed is in the way.',
  LANDS_ON_FRIEND: 'The move ends on a marble of your own team.',
  MARBLE_REPEATED: 'Two parts of a split move the same marble.',
  SEVEN_INCOMPLETE: 'The parts of a split do not add up to its steps.',
  TOO_MANY_PARTS: 'The split is shared among more marbles than the rules allow.',
  PROMOTION_BLOCKED: "The teammate's marble that it lands on has no room at its entrance.",
  MUST_START: 'A marble must be started, or the start cleared, before any other play.',
  MUST_CAPTURE: 'You can capture, so you must.',
  MUST_DISCARD: 'The last card played leaves you only a discard.',
  MUST_FOLD: 'With no play the whole hand is folded, not one card discarded.',
  CANNOT_FOLD: 'A hand is not folded in this game, or not now.',
  MUST_GIVE: 'In an exchange the only move is to give a card.',
  NO_EXCHANGE: 'No cards are being exchanged now.',
  NO_SUCH_ACTION: 'The card or die does not have the action that the move names.',
} as const;

export type RefusalReason = keyof typeof REFUSAL_REASONS;

/** Its message speaks only of what the player can see. */
export interface Refusal extends Worded {
  readonly reason: RefusalReason;
  /** The hole at fault, where there is one. */
  readonly hole: HoleId | null;
}

const REASONS_OF_OBSTACLES: Readonly<Record<Obstacle['cause'], RefusalReason>> = {
  blocker: 'PATH_BLOCKED',
  second: 'PATH_BLOCKED',
  pair: 'PATH_BLOCKED',
  friend: 'LANDS_ON_FRIEND',
  promotion: 'PROMOTION_BLOCKED',
};

export function refusal(reason: RefusalReason, why: Message, hole?: HoleId): Refusal {
  return { reason, ...worded(why), hole: hole ?? null };
}

export function isRefusal(outcome: object): outcome is Refusal {
  return 'reason' in outcome;
}

export function stoppedBy({ cause, hole: { id: hole } }: Obstacle, from: HoleId): Refusal {
  return refusal(REASONS_OF_OBSTACLES[cause], message(`obstacle.${cause}`, { hole, from }), hole);
}

export function noSuchHole(hole: HoleId): Refusal {
  return refusal('NO_SUCH_HOLE', message('refusal.noSuchHole', { hole }), hole);
}

/** The marble in a hole that a move names, or why there is none. */
export function marbleAt(field: Field, id: HoleId): Marble | Refusal {
  const hole = field.rules.board.find(id);
  if (!hole) return noSuchHole(id);
  return (
    field.marbleIn(hole) ?? refusal('NO_MARBLE', message('refusal.noMarble', { hole: id }), id)
  );
}
