/** What a face's actions can do on a field. Which of it a player may choose is for `duties.ts`. */
import { noItem } from '../../lib/lists.js';
import type { Turn } from '../actions/action-module.js';
import { moduleOf, tripsOf } from '../actions/index.js';
import { NO_ROUTES, type Route } from '../board/board.js';
import { type Action, ignoresBlockers, sweepsBy } from '../rules/faces.js';
import type { Stage } from '../rules/rules.js';
import type { Field, Marble } from './field.js';
import type { PlayList } from './play-list.js';

/** The routes open to a marble on which `seat` spends the whole of an action, obstacles aside. */
export function routesFor(
  field: Field,
  marble: Marble,
  action: Action,
  seat: number,
): readonly Route[] {
  return tripsOf(action)?.routes(field, marble, action, seat) ?? NO_ROUTES;
}

/** Whether an action moves any seat's marble, as a push does. */
export function movesAnyone(action: Action): boolean {
  return tripsOf(action)?.movesAnyone ?? false;
}

/** Whether an action is spent on the movers alone, and so may be spent on a teammate's marbles instead. */
export function takesMovers(stage: Stage): boolean {
  return stage.kind === 'solo' || (tripsOf(stage) !== undefined && !movesAnyone(stage));
}

/** Adds the plays that a card or die has, in the order of its actions. */
export function addPlays(list: PlayList, turn: Turn, stages: readonly Stage[]): void {
  for (const stage of stages) {
    if (list.isFull) return;
    if (stage.kind === 'solo') {
      for (const marble of turn.movers) {
        for (const action of stage.actions) addTrips(list, turn, marble, action);
      }
      continue;
    }
    const module = moduleOf(stage);
    if (module.addPlays) module.addPlays(list, turn, stage);
    else if (module.word)
      list.add({ kind: module.word.kind, parts: [], notation: module.word.kind });
    else for (const marble of turn.field.marbles.flat()) addTrips(list, turn, marble, stage);
  }
}

function addTrips(list: PlayList, { field, seat }: Turn, marble: Marble, action: Action): void {
  const trips = tripsOf(action);
  if (!trips) return;
  const routes = trips.routes(field, marble, action, seat);
  for (let at = 0; at < routes.length; at++) {
    const route = routes[at] ?? noItem(at);
    if (!list.wantsTrip(marble, route.end)) continue;
    if (field.obstacleOn(marble, route, ignoresBlockers(action))) continue;
    const parts = [field.partFor(marble, route, sweepsBy(action))];
    list.add({ kind: trips.kind, parts, notation: route.leg });
  }
}
