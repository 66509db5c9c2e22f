import type { Field, Marble } from './field.js';
import type { Part, Play } from './move.js';
import type { Power } from './variant.js';

/**
 * Every set of parts that spends a seven in full, each set once and in an order that can be
 * played. The board after a set of parts is the same in whichever order they were played, so the
 * search visits each set once and never looks at its other orders.
 */
export function splitPlays(
  field: Field,
  seat: number,
  movers: readonly Marble[],
  { steps: total = 0, sweeps }: Power,
): Play[] {
  // A player who finished on an earlier turn has no seven of their own to hand on.
  const mates = field.isFinished(seat) ? [] : field.teammatesOf(seat);
  const heirs = mates.filter((marble) => !movers.includes(marble));
  const candidates = [...movers, ...heirs].filter(
    ({ hole }) => hole.kind === 'track' || hole.kind === 'home',
  );
  const isHeir = candidates.map((marble) => heirs.includes(marble));
  const hasMoved = candidates.map(() => false);
  // A set's key has one digit for each marble: its steps, and whether it ended in the centre.
  const radix = 2 * (total + 1);
  const visited = new Set<number>();
  const parts: Part[] = [];
  const plays: Play[] = [];

  const spend = (left: number, key: number): void => {
    // What remains after the player's last marble has come home may go to teammates.
    const mayInherit = field.isFinished(seat);
    let place = 1;
    for (const [index, marble] of candidates.entries()) {
      if (index > 0) place *= radix;
      if (hasMoved[index] || (isHeir[index] && !mayInherit)) continue;
      hasMoved[index] = true;
      for (let steps = left; steps > 0; steps--) {
        for (const route of field.rules.board.walks(marble.seat, marble.hole, steps)) {
          const next = key + place * (2 * steps + Number(route.end.kind === 'centre'));
          if (visited.has(next) || field.obstacleOn(marble, route)) continue;
          visited.add(next);
          follow(field.partFor(marble, route, sweeps), left - steps, next);
        }
      }
      hasMoved[index] = false;
    }
  };
  const follow = (part: Part, left: number, key: number): void => {
    if (left === 0) {
      plays.push({ kind: parts.length > 0 ? 'split' : 'move', parts: [...parts, part] });
      return;
    }
    parts.push(part);
    field.apply(part);
    spend(left, key);
    field.undo(part);
    parts.pop();
  };

  spend(total, 0);
  return plays;
}
