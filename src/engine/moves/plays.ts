/** What each action can do on a field. Which of it a player may choose is for `duties.ts`. */
import { type Route, routeThrough } from '../board/board.js';
import type { Ability, SoloAction, Stage } from '../rules/ability.js';
import type { Action } from '../rules/faces.js';
import { canWalk, type Field, type Marble } from './field.js';
import type { Part, Play } from './move.js';
import { splitPlays } from './splits.js';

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

/** Every play that `seat` can make with a card or die, in the order of its actions. */
export function playsOf(
  field: Field,
  seat: number,
  movers: readonly Marble[],
  { stages, isAmbiguous }: Ability,
): Play[] {
  const plays: Play[] = [];
  for (const stage of stages) addPlays(plays, field, seat, movers, stage);
  return isAmbiguous ? writtenOnce(plays) : plays;
}

/** A card's plays, and then those that spend any action but a push or a swap on teammates' marbles. */
export function withHelp(
  own: readonly Play[],
  field: Field,
  seat: number,
  helped: readonly Marble[],
  { stages, isAmbiguous }: Ability,
): Play[] {
  const plays = own.slice();
  for (const stage of stages) {
    if (stage.kind === 'solo' || stage.kind === 'split')
      addPlays(plays, field, seat, helped, stage);
  }
  return isAmbiguous ? writtenOnce(plays) : plays;
}

function addPlays(
  plays: Play[],
  field: Field,
  seat: number,
  movers: readonly Marble[],
  stage: Stage,
): void {
  switch (stage.kind) {
    case 'solo':
      for (const marble of movers) {
        for (const action of stage.actions)
          addTrips(plays, field, marble, action, KIND_OF_PLAY[action.kind]);
      }
      return;
    case 'push':
      for (const marble of field.marbles.flat()) addTrips(plays, field, marble, stage, 'push');
      return;
    case 'split':
      for (const play of splitPlays(field, seat, movers, stage)) plays.push(play);
      return;
    case 'swap':
      for (const [one, other] of swapsFor(field, movers))
        plays.push({ kind: 'swap', parts: [jump(one, other), jump(other, one)] });
  }
}

function addTrips(
  plays: Play[],
  field: Field,
  marble: Marble,
  action: Action,
  kind: Play['kind'],
): void {
  for (const route of routesFor(field, marble, action)) {
    if (field.obstacleOn(marble, route)) continue;
    const sweeps = action.kind === 'move' && action.sweeps;
    plays.push({ kind, parts: [field.partFor(marble, route, sweeps)] });
  }
}

/** Of plays that are written alike, the first is meant. */
function writtenOnce(plays: readonly Play[]): Play[] {
  const seen = new Set<string>();
  return plays.filter(({ kind, parts }) => {
    const legs = parts.map(({ from, to }) => `${from}${kind === 'swap' ? '=' : '-'}${to}`);
    const written = legs.sort().join();
    return !seen.has(written) && seen.add(written);
  });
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
