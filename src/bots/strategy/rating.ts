import {
  type LegalMove,
  marblesAfter,
  movesIn,
  type PlayView,
  type Position,
  rulesOf,
} from '../../engine/index.js';
import { leadOf, spotsOf } from './lead.js';
import { terrainOf } from './terrain.js';

export interface RatedMove {
  readonly move: LegalMove;
  /** In turns. Only the differences between the moves of one position mean anything. */
  readonly value: number;
}

export function positionIn({ marbles, turn, hands, dice, bonus }: PlayView): Position {
  const hand = turn === null ? null : hands[turn];
  if (turn === null || !hand) throw new Error('A bot needs the view of the seat on turn');
  return { marbles, turn, hand, dice, bonus };
}

export function movesOf(view: PlayView): LegalMove[] {
  return movesIn(rulesOf(view), positionIn(view));
}

/** Rates each move by the board that it leaves. */
export function rateMoves(view: PlayView, moves: readonly LegalMove[]): RatedMove[] {
  const terrain = terrainOf(rulesOf(view));
  const team = positionIn(view).turn % view.ruleset.teams;
  return moves.map((move) => {
    const spots = spotsOf(terrain, marblesAfter(view.marbles, move));
    return { move, value: leadOf(terrain, spots, team) };
  });
}

/** The first of the moves with the highest value. */
export function bestOf(rated: readonly RatedMove[]): RatedMove {
  return rated.reduce((best, other) => (other.value > best.value ? other : best));
}
