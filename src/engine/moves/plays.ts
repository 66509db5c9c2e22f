/** What each action can do on a field. Which of it a player may choose is for `duties.ts`. */
import { type Route, routeThrough } from '../board/board.js';
import type { Action } from '../rules/faces.js';
import type { SoloAction, Stage } from '../rules/rules.js';
import { canWalk, type Field, type Marble } from './field.js';
import type { Part, Play } from './move.js';
import type { PlayList } from './play-list.js';
import { addSplits } from './splits.js';

const NO_ROUTES: readonly Route[] = [];

const KIND_OF_PLAY: Readonly<Record<SoloAction['kind'], Play['kind']>> = {
  start: 'start',
  'leave-centre': 'move',
  move: 'move',
  bump: 'bump',
};

/** The routes open to a marble that an action is spent on whole, obstacles aside. */
export function routesFor(field: Field, marble: Marble, action: Action): readonly Route[] {
  const { seat, hole } = marble;
  switch (action.kind) {
    case 'move':
    case 'split':
      return canWalk(marble) ? field.routesOf(marble, action.steps) : NO_ROUTES;
    case 'push':
      return hole.kind === 'track' ? field.routesOf(marble, action.steps) : NO_ROUTES;
    case 'start':
      return isNextOut(field, marble) ? field.rules.board.entries(seat, hole) : NO_ROUTES;
    case 'leave-centre':
      return hole.kind === 'centre' ? field.rules.board.entries(seat, hole) : NO_ROUTES;
    case 'bump':
      return hole.kind === 'track' || isNextOut(field, marble)
        ? bumpRoutes(field, marble)
        : NO_ROUTES;
    default:
      return NO_ROUTES;
  }
}

/** Marbles in a base are alike, so only the first of them is offered. */
function isNextOut(field: Field, marble: Marble): boolean {
  return marble.hole.kind === 'base' && field.marbleIn(marble.hole) === marble;
}

function bumpRoutes(field: Field, { seat }: Marble): Route[] {
  const others = field.marbles.flat().filter((it) => it.seat !== seat && it.hole.kind === 'track');
  return others.map(({ hole }) => routeThrough([hole]));
}

/** Adds the plays that `seat` can make with a card or die, in the order of its actions. */
export function addPlays(
  list: PlayList,
  field: Field,
  seat: number,
  movers: readonly Marble[],
  stages: readonly Stage[],
): void {
  for (const stage of stages) {
    if (list.isFull) return;
    switch (stage.kind) {
      case 'solo':
        for (const marble of movers) {
          for (const action of stage.actions)
            addTrips(list, field, marble, action, KIND_OF_PLAY[action.kind]);
        }
        break;
      case 'push':
        for (const marble of field.marbles.flat()) addTrips(list, field, marble, stage, 'push');
        break;
      case 'split':
        addSplits(list, field, seat, movers, stage);
        break;
      case 'swap':
        for (const [one, other] of swapsFor(field, movers)) {
          if (list.wantsJump(one, other.hole))
            list.add({ kind: 'swap', parts: [jump(one, other), jump(other, one)] });
        }
    }
  }
}

function addTrips(
  list: PlayList,
  field: Field,
  marble: Marble,
  action: Action,
  kind: Play['kind'],
): void {
  for (const route of routesFor(field, marble, action)) {
    if (!list.wantsTrip(marble, route.end) || field.obstacleOn(marble, route)) continue;
    const sweeps = action.kind === 'move' && action.sweeps;
    list.add({ kind, parts: [field.partFor(marble, route, sweeps)] });
  }
}

export function isSwappable(field: Field, movers: readonly Marble[], marble: Marble): boolean {
  const { kind } = marble.hole;
  if (kind !== 'track' && kind !== 'centre') return false;
  if (!field.isGuard(marble)) return true;
  const { swapFromStart } = field.rules.options;
  return swapFromStart === 'both' || (swapFromStart === 'mine' && movers.includes(marble));
}

/** Every pair of marbles that a player of `movers` may swap, each once. */
export function swapsFor(field: Field, movers: readonly Marble[]): [Marble, Marble][] {
  const takesAny = field.rules.options.swap === 'any-two';
  const loose: Marble[] = [];
  for (const own of field.marbles) {
    for (const marble of own) if (isSwappable(field, movers, marble)) loose.push(marble);
  }
  const pairs: [Marble, Marble][] = [];
  for (const [index, one] of loose.entries()) {
    for (const other of loose.slice(index + 1)) {
      const isTrade = one.seat !== other.seat && (movers.includes(one) || movers.includes(other));
      if (takesAny || isTrade) pairs.push([one, other]);
    }
  }
  return pairs;
}

function jump({ seat, index, hole }: Marble, { hole: to }: Marble): Part {
  return { seat, marble: index, from: hole.id, to: to.id, path: [to.id], captures: [] };
}
