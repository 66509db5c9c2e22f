import type { PlayEvent, PlayState } from '../../../engine/index.js';

/** The play events of one log entry. `move` is null for the set-up, a deal or a resignation. */
export interface ReviewStep {
  readonly version: number;
  readonly seat: number | null;
  readonly move: string | null;
  readonly events: readonly PlayEvent[];
}

export interface ReviewedGame {
  readonly initial: PlayState;
  readonly steps: readonly ReviewStep[];
}

export interface Standing {
  version: number;
  /** Each team's chance to win. They add up to 1. */
  teams: number[];
}

export interface TurningPoint {
  version: number;
  seat: number;
  move: string;
  /** The team whose chance rose most, which need not be the mover's. */
  team: number;
  /** How much that chance rose, from 0 to 1. */
  swing: number;
}

export interface BetterMove {
  version: number;
  seat: number;
  played: string;
  better: string;
  /** How much the better move was expected to add to the team's chance to win, from 0 to 1. */
  gain: number;
}

export interface SeatReview {
  seat: number;
  moves: number;
  captures: number;
  timesCaptured: number;
  discards: number;
  /** How much more the seat's cards or dice were worth than average ones, in turns. */
  luck: number;
}

export interface ReviewData {
  standings: Standing[];
  turningPoints: TurningPoint[];
  betterMoves: BetterMove[];
  seats: SeatReview[];
}
