import { nth } from '../../lib/lists.js';
import type { Hole, Route } from '../board/board.js';
import type { Marbles } from '../board/position.js';
import type { Rules } from '../rules/rules.js';
import { teamOf } from '../rules/ruleset.js';
import type { Capture, Part } from './move.js';

export interface Marble {
  readonly seat: number;
  readonly index: number;
  readonly team: number;
  hole: Hole;
}

/** Whether a marble moves by steps. One in a base or the centre must be started. */
export function canWalk({ hole }: Marble): boolean {
  return hole.kind === 'track' || hole.kind === 'home';
}

export interface Obstacle {
  readonly reason: 'PATH_BLOCKED' | 'LANDS_ON_FRIEND';
  readonly hole: Hole;
}

/**
 * A board with marbles on it, and the rules of who gets in whose way. It is scratch space: a
 * search tries a part with `apply` and takes it back with `undo`.
 */
export class Field {
  /** By seat, then index. */
  readonly marbles: readonly (readonly Marble[])[];
  private readonly occupants: (Marble | undefined)[];

  constructor(
    readonly rules: Rules,
    marbles: Marbles,
  ) {
    this.occupants = new Array<Marble | undefined>(rules.board.size);
    this.marbles = marbles.map((own, seat) =>
      own.map((id, index) => {
        const hole = rules.board.hole(id);
        const marble = { seat, index, team: teamOf(rules.ruleset, seat), hole };
        this.put(marble, hole);
        return marble;
      }),
    );
  }

  marblesOf(seat: number): readonly Marble[] {
    return nth(this.marbles, seat);
  }

  /** The marbles of the other seats in this seat's team. */
  teammatesOf(seat: number): Marble[] {
    const { seats, teams } = this.rules.ruleset;
    const found: Marble[] = [];
    for (let mate = seat % teams; mate < seats; mate += teams) {
      if (mate !== seat) found.push(...this.marblesOf(mate));
    }
    return found;
  }

  isFinished(seat: number): boolean {
    return this.marblesOf(seat).every((marble) => marble.hole.kind === 'home');
  }

  isOnOwnStart({ seat, hole }: Marble): boolean {
    return hole === this.rules.board.camp(seat).start;
  }

  /** The marble in a hole. In a base it is the one that would start next. */
  marbleIn(hole: Hole): Marble | undefined {
    if (hole.kind !== 'base') return this.occupants[hole.index];
    const seat = this.rules.board.camps.findIndex((camp) => camp.base === hole);
    return this.marblesOf(seat).find((marble) => marble.hole === hole);
  }

  /** The first thing that stops a marble from taking a route. */
  obstacleOn(mover: Marble, route: Route): Obstacle | null {
    for (const hole of route.holes) {
      const other = this.occupants[hole.index];
      if (!other) continue;
      if (hole === route.end && other.team === mover.team) {
        return { reason: 'LANDS_ON_FRIEND', hole };
      }
      if (this.blocks(other, mover)) return { reason: 'PATH_BLOCKED', hole };
    }
    return null;
  }

  /** Describes a marble's trip along a clear route, without making it. */
  partFor(mover: Marble, route: Route, sweeps = false): Part {
    const captures: Capture[] = [];
    for (const hole of route.holes) {
      const other = this.occupants[hole.index];
      if (other && other.team !== mover.team && (sweeps || hole === route.end)) {
        captures.push({ seat: other.seat, marble: other.index, hole: hole.id });
      }
    }
    const { seat, index: marble, hole } = mover;
    return { seat, marble, from: hole.id, to: route.end.id, path: route.path, captures };
  }

  apply(part: Part): void {
    const { board } = this.rules;
    for (const taken of part.captures) this.move(taken, board.camp(taken.seat).base);
    this.move(part, board.hole(part.to));
  }

  undo(part: Part): void {
    const { board } = this.rules;
    this.move(part, board.hole(part.from));
    for (const taken of part.captures) this.move(taken, board.hole(taken.hole));
  }

  private blocks(other: Marble, mover: Marble): boolean {
    if (other.hole.kind === 'home') return true;
    return this.rules.blockers === 'friends'
      ? other.team === mover.team
      : other.seat !== mover.seat && this.isOnOwnStart(other);
  }

  private move(which: Part | Capture, to: Hole): void {
    const marble = nth(this.marblesOf(which.seat), which.marble);
    this.occupants[marble.hole.index] = undefined;
    this.put(marble, to);
  }

  private put(marble: Marble, hole: Hole): void {
    marble.hole = hole;
    if (hole.kind !== 'base') this.occupants[hole.index] = marble;
  }
}
