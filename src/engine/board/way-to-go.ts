import { nth, range } from '../../lib/lists.js';
import type { Rules } from '../rules/rules.js';
import { seatsOfTeam } from '../rules/ruleset.js';
import type { Board, Hole } from './board.js';
import type { Marbles } from './position.js';

/**
 * By team: how many steps its marbles still have to go, forward along the track, until all are
 * home. Leaving the base or the centre is one step.
 */
export function wayToGo({ ruleset, board }: Rules, marbles: Marbles): number[] {
  const ofSeat = (seat: number): number =>
    // Each marble stops one hole short of the one before it.
    sum(
      nth(marbles, seat).map((id, index) => stepsToLastHole(board, seat, board.hole(id)) - index),
    );
  return range(ruleset.teams).map((team) => sum(seatsOfTeam(ruleset, team).map(ofSeat)));
}

function stepsToLastHole(board: Board, seat: number, from: Hole): number {
  if (from.kind === 'home') return board.holesBeyond(seat, from);
  if (from.kind === 'track')
    return board.stepsToEntrance(seat, from) + board.camp(seat).home.length;
  return (
    1 + Math.min(...board.entries(seat, from).map((it) => stepsToLastHole(board, seat, it.end)))
  );
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, it) => total + it, 0);
}
