/** The review of a game, worked out from its log. Pure: the same log gives the same review. */
import type { PlayEvent } from '../../../engine/index.js';
import { betterMovesIn } from './better-moves.js';
import { luckIn } from './luck.js';
import { type Frame, framesOf, isMove } from './replay.js';
import { rounded } from './rounding.js';
import { chartOf } from './standings.js';
import type { ReviewData, ReviewedGame, SeatReview } from './types.js';

export type {
  BetterMove,
  ReviewData,
  ReviewedGame,
  ReviewStep,
  SeatReview,
  Standing,
  TurningPoint,
} from './types.js';

export function reviewOf(game: ReviewedGame): ReviewData {
  const frames = framesOf(game);
  const betterMoves = betterMovesIn(frames);
  return {
    ...chartOf(frames, betterMoves),
    betterMoves,
    seats: seatsIn(frames, game.initial.ruleset.seats),
  };
}

function seatsIn(frames: readonly Frame[], seats: number): SeatReview[] {
  const events = frames.flatMap((frame) => frame.events);
  const count = (matches: (event: PlayEvent) => boolean): number => events.filter(matches).length;
  return luckIn(frames, seats).map((luck, seat) => ({
    seat,
    moves: frames.filter((frame) => isMove(frame) && frame.seat === seat).length,
    captures: count((event) => event.type === 'MarbleCaptured' && event.bySeat === seat),
    timesCaptured: count((event) => event.type === 'MarbleCaptured' && event.seat === seat),
    discards: events.reduce((sum, event) => sum + cardsGivenUpIn(event, seat), 0),
    luck: rounded(luck, 1),
  }));
}

function cardsGivenUpIn(event: PlayEvent, seat: number): number {
  if (event.type === 'HandFolded' && event.seat === seat) return event.cards.length;
  return Number(event.type === 'CardDiscarded' && event.seat === seat);
}
