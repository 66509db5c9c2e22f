import type { Route } from '../board/board.js';
import type { Power } from '../rules/variant.js';
import { canWalk, type Field, type Marble } from './field.js';
import type { Part, Play } from './move.js';
import { splitPlays } from './sevens.js';

/** The routes open to a marble that spends a whole card or die, obstacles aside. */
export function routesFor(field: Field, marble: Marble, power: Power): readonly Route[] {
  const { board } = field.rules;
  const { seat, hole } = marble;
  if (canWalk(marble)) {
    return power.steps ? board.walks(seat, hole, power.steps) : [];
  }
  // Marbles in a base are alike, so only the first of them is offered.
  return power.starts && field.marbleIn(hole) === marble ? board.entries(seat, hole) : [];
}

/** Every way in which `seat` can spend a power on starting or moving some of `movers`. */
export function travelPlays(
  field: Field,
  seat: number,
  movers: readonly Marble[],
  power: Power,
): Play[] {
  if (power.splits) return splitPlays(field, seat, movers, power);
  const plays: Play[] = [];
  for (const marble of movers) {
    for (const route of routesFor(field, marble, power)) {
      if (field.obstacleOn(marble, route)) continue;
      const kind = marble.hole.kind === 'base' ? 'start' : 'move';
      plays.push({ kind, parts: [field.partFor(marble, route, power.sweeps)] });
    }
  }
  return plays;
}

export function isSwappable(field: Field, marble: Marble): boolean {
  const { kind } = marble.hole;
  return (kind === 'track' || kind === 'centre') && !field.isOnOwnStart(marble);
}

/** Every swap that a power allows to a player of `movers`, each pair once. */
export function swapPlays(field: Field, movers: readonly Marble[], power: Power): Play[] {
  if (!power.swaps) return [];
  const loose: Marble[] = [];
  for (const own of field.marbles) {
    for (const marble of own) if (isSwappable(field, marble)) loose.push(marble);
  }
  const plays: Play[] = [];
  for (const [index, one] of loose.entries()) {
    for (const other of loose.slice(index + 1)) {
      const isTrade = one.seat !== other.seat && (movers.includes(one) || movers.includes(other));
      if (power.swaps === 'any-two' || isTrade) {
        plays.push({ kind: 'swap', parts: [jump(one, other), jump(other, one)] });
      }
    }
  }
  return plays;
}

function jump({ seat, index, hole }: Marble, { hole: to }: Marble): Part {
  return { seat, marble: index, from: hole.id, to: to.id, path: [to.id], captures: [] };
}
