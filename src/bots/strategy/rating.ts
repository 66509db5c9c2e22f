import {
  actorOf,
  type LegalMove,
  marblesAfter,
  movesInView,
  type PlayView,
  type Position,
  rulesOf,
  teamOf,
} from '../../engine/index.js';
import { leadOf } from './outlook.js';
import { Sketch } from './sketch.js';
import { reachOf, terrainOf } from './terrain.js';

export interface RatedMove {
  readonly move: LegalMove;
  /** Only the differences between the moves of one position mean anything. */
  readonly value: number;
}

export function positionIn({ marbles, turn, hands, dice, bonus }: PlayView): Position {
  const hand = turn === null ? null : hands[turn];
  if (turn === null || !hand) throw new Error('A bot needs the view of the seat on turn');
  return { marbles, turn, hand, dice, bonus };
}

export function movesOf(view: PlayView): LegalMove[] {
  const moves = movesInView(view);
  if (moves.length === 0) throw new Error('A bot needs the view of the seat on turn');
  return moves;
}

/** Rates each move, in turns, by the board that it leaves and the card that it uses up. */
export function rateMoves(view: PlayView, moves: readonly LegalMove[]): RatedMove[] {
  const terrain = terrainOf(rulesOf(view));
  const sketch = new Sketch(terrain);
  const team = teamOf(view.ruleset, actorOf(view) ?? 0);
  return moves.map((move) => {
    sketch.show(marblesAfter(view.marbles, move));
    if (sketch.isTeamHome(team)) return { move, value: Infinity };
    const spent = move.card === null ? 0 : reachOf(terrain, move.card).keep;
    return { move, value: leadOf(sketch, team) - spent };
  });
}

/** The first of the moves with the highest value. */
export function bestOf(rated: readonly RatedMove[]): RatedMove {
  return rated.reduce((best, other) => (other.value > best.value ? other : best));
}
