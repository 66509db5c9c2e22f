import type { Power } from '../rules/variant.js';
import { canWalk, type Field, type Marble } from './field.js';
import type { Part, Play } from './move.js';

interface Candidate {
  readonly marble: Marble;
  /** A teammate's marble, which may take what remains after the player's last has come home. */
  readonly isHeir: boolean;
  /** A set's key has one digit for each marble: its steps, and whether it ended in the centre. */
  readonly placeValue: number;
  hasMoved: boolean;
}

/**
 * Every set of parts that spends a seven in full, each set once and in an order that can be
 * played. The board after a set of parts is the same in whichever order they were played, so the
 * search visits each set once and never looks at its other orders.
 */
export function splitPlays(
  field: Field,
  seat: number,
  movers: readonly Marble[],
  { steps = 0, sweeps = false }: Power,
): Play[] {
  const search = new Search(field, seat, candidatesFor(field, seat, movers, steps), sweeps);
  search.spend(steps, 0);
  return search.plays;
}

function candidatesFor(
  field: Field,
  seat: number,
  movers: readonly Marble[],
  steps: number,
): Candidate[] {
  // A player who finished on an earlier turn has no seven of their own to hand on.
  const mayFinish = !field.isFinished(seat) && field.marblesOf(seat).every(canWalk);
  const heirs = mayFinish ? field.teammatesOf(seat).filter((it) => !movers.includes(it)) : [];
  const candidates: Candidate[] = [];
  let placeValue = 1;
  for (const marble of [...movers, ...heirs]) {
    if (!canWalk(marble)) continue;
    candidates.push({ marble, isHeir: heirs.includes(marble), placeValue, hasMoved: false });
    placeValue *= 2 * (steps + 1);
  }
  return candidates;
}

class Search {
  readonly plays: Play[] = [];
  private readonly parts: Part[] = [];
  private readonly visited = new Set<number>();

  constructor(
    private readonly field: Field,
    private readonly seat: number,
    private readonly candidates: readonly Candidate[],
    private readonly sweeps: boolean,
  ) {}

  /** Tries every way to spend the steps that are `left` after the set of parts named by `key`. */
  spend(left: number, key: number): void {
    const { field, candidates, visited } = this;
    const mayInherit = field.isFinished(this.seat);
    // The last marble that can move must take all that is left.
    const fewest = this.parts.length === candidates.length - 1 ? left : 1;
    for (const candidate of candidates) {
      const { marble, isHeir, placeValue, hasMoved } = candidate;
      if (hasMoved || (isHeir && !mayInherit)) continue;
      candidate.hasMoved = true;
      for (let steps = left; steps >= fewest; steps--) {
        for (const route of field.rules.board.walks(marble.seat, marble.hole, steps)) {
          const next = key + placeValue * (2 * steps + Number(route.end.kind === 'centre'));
          if (visited.has(next) || field.obstacleOn(marble, route)) continue;
          visited.add(next);
          this.follow(field.partFor(marble, route, this.sweeps), left - steps, next);
        }
      }
      candidate.hasMoved = false;
    }
  }

  private follow(part: Part, left: number, key: number): void {
    const { field, parts } = this;
    parts.push(part);
    if (left === 0) {
      this.plays.push({ kind: parts.length > 1 ? 'split' : 'move', parts: parts.slice() });
    } else {
      field.apply(part);
      this.spend(left, key);
      field.undo(part);
    }
    parts.pop();
  }
}
