/** Says why marbles cannot go where a move would take them. */
import { distinct, firstRepeat, nth, range } from '../../lib/lists.js';
import { moduleOf, onlyModuleOf } from '../actions/index.js';
import type { SplitAction } from '../actions/split.js';
import type { Route } from '../board/board.js';
import type { Token } from '../rules/cards.js';
import { type Action, ignoresBlockers, move, sweepsBy } from '../rules/faces.js';
import { abilityOf } from '../rules/rules.js';
import { teamOf } from '../rules/ruleset.js';
import { message } from '../words/message.js';
import { canWalk, type Field, type Marble, type Obstacle } from './field.js';
import type { Leg } from './notation.js';
import { movesAnyone, routesFor } from './plays.js';
import { isRefusal, marbleAt, noSuchHole, type Refusal, refusal, stoppedBy } from './refusal.js';

interface Trip {
  readonly marble: Marble;
  readonly route: Route;
  readonly action: Action;
}

export function explainLegs(
  field: Field,
  seat: number,
  token: Token,
  legs: readonly Leg[],
): Refusal {
  const { actions } = abilityOf(field.rules, token);
  const splits = actions.filter((action) => action.kind === 'split');
  if (legs.length > 1 && splits.length === 0)
    return refusal('CANNOT_SPLIT', message('split.lacking', { token }));
  const repeat = firstRepeat(legs.map((leg) => leg.from));
  if (repeat)
    return refusal('MARBLE_REPEATED', message('split.marbleRepeated', { from: repeat }), repeat);

  const readings: Trip[][] = [];
  for (const leg of legs) {
    const found = tripsFor(field, seat, token, legs.length > 1 ? splits : actions, leg);
    if (isRefusal(found)) return found;
    readings.push(found);
  }
  const trips = likeliestOf(readings, splits);
  // With nothing in the way, all that is left to be wrong is whose marble it is.
  const { from } = legs[trips.findIndex((trip) => trip.marble.seat !== seat)] ?? nth(legs, 0);
  return (
    miscount(splits, trips) ??
    firstObstacle(field, trips) ??
    refusal('OWN_MARBLES_FIRST', message('refusal.ownMarblesFirst', { from }), from)
  );
}

/** Why a card or die does not take a marble anywhere, when it has no route at all. */
export function explainNoRoute(field: Field, token: Token, marble: Marble): Refusal {
  const ability = abilityOf(field.rules, token);
  const ownReason = onlyModuleOf(ability)?.whyNoRoute?.(token, marble);
  if (ownReason) return ownReason;

  const { id: from, kind: place } = marble.hole;
  if (!canWalk(marble))
    return refusal('CANNOT_START', message('refusal.cannotBringOut', { token, place }), from);
  const counts = ability.actions.flatMap((action) =>
    'steps' in action && (place === 'track' || !movesAnyone(action)) ? action.steps : [],
  );
  if (counts.some((steps) => steps > 0))
    return refusal('OVERSHOOTS_HOME', message('refusal.overshoots', { from }), from);
  const key = counts.length > 0 ? 'refusal.backFromHome' : 'refusal.cannotMove';
  return refusal('WRONG_DISTANCE', message(key, { token, from }), from);
}

/** A leg can reach the centre by several counts. Those that add up to a split's steps are meant, if any do. */
function likeliestOf(readings: readonly Trip[][], splits: readonly SplitAction[]): Trip[] {
  const firsts = readings.map((trips) => nth(trips, 0));
  if (readings.length === 1) return firsts;
  let bySum = new Map<number, Trip[]>([[0, []]]);
  for (const trips of readings) {
    const longer = new Map<number, Trip[]>();
    for (const [sum, before] of bySum) {
      for (const trip of trips) {
        const total = sum + trip.route.holes.length;
        if (!longer.has(total)) longer.set(total, [...before, trip]);
      }
    }
    bySum = longer;
  }
  return [...bySum].find(([sum]) => splits.some(({ steps }) => steps === sum))?.[1] ?? firsts;
}

function tripsFor(
  field: Field,
  seat: number,
  token: Token,
  actions: readonly Action[],
  { from, to }: Leg,
): Trip[] | Refusal {
  const marble = marbleAt(field, from);
  if (isRefusal(marble)) return marble;
  const isOpponent = marble.team !== teamOf(field.rules.ruleset, seat);
  const usable = isOpponent ? actions.filter(movesAnyone) : actions;
  if (usable.length === 0)
    return refusal('NOT_YOUR_MARBLE', message('refusal.opponentsMarble', { from }), from);

  const tripsOf = (action: Action, spent: Action): Trip[] =>
    routesTried(field, seat, marble, spent).map((route) => ({ marble, route, action }));
  const whole = usable.flatMap((action) => tripsOf(action, action));
  const partial = usable.flatMap((action) =>
    action.kind === 'split' ? range(action.steps).flatMap((n) => tripsOf(action, move(n + 1))) : [],
  );
  const trips = [...whole, ...partial].filter(({ route }) => route.end.id === to);
  if (trips.length > 0) return trips;
  if (whole.length + partial.length === 0) return explainNoRoute(field, token, marble);
  if (!field.rules.board.find(to)) return noSuchHole(to);

  const counted = partial.length > 0 ? [] : usable.filter((it) => !moduleOf(it).trips?.jumps);
  const routes = counted.flatMap((action) => routesFor(field, marble, action, seat));
  const ends = distinct(routes.map(({ end }) => end.id));
  const key = ends.length > 0 ? 'refusal.reachesElsewhere' : 'refusal.wrongHole';
  return refusal('WRONG_DISTANCE', message(key, { token, from, to, ends }), to);
}

/** A way into home counts even where it is blocked and the marble laps instead, so that the block is named. */
function routesTried(field: Field, seat: number, marble: Marble, action: Action): readonly Route[] {
  const { board, options } = field.rules;
  const routes = routesFor(field, marble, action, seat);
  const mayLap = options.homeEntry === 'if-it-fits' && routes.length > 0 && !marble.isFresh;
  if (!mayLap || !('steps' in action)) return routes;
  const homeward = board.walks(marble.seat, marble.hole, action.steps);
  return distinct([
    ...routes,
    ...homeward.filter((route) => obstacleOf(field, { marble, route, action })),
  ]);
}

function miscount(splits: readonly SplitAction[], trips: readonly Trip[]): Refusal | null {
  const { action, route } = nth(trips, trips.length - 1);
  if (action.kind !== 'split') return null;
  const to = route.end.id;
  const spent = trips.reduce((sum, trip) => sum + trip.route.holes.length, 0);
  const fitting = splits.filter(({ steps }) => steps === spent);
  if (fitting.length === 0) {
    const due = distinct(splits.map(({ steps }) => steps));
    return refusal('SEVEN_INCOMPLETE', message('split.incomplete', { to, spent, due }), to);
  }
  const most = Math.max(...fitting.map(({ parts = spent }) => parts));
  if (trips.length <= most) return null;
  return refusal('TOO_MANY_PARTS', message('split.tooManyParts', { most }), to);
}

/** Plays whichever trips can be played, and reports what stops the first that cannot. */
function firstObstacle(field: Field, trips: readonly Trip[]): Refusal | null {
  const clear = trips.find((trip) => !obstacleOf(field, trip));
  if (!clear) {
    const [stuck] = trips;
    const obstacle = stuck && obstacleOf(field, stuck);
    return obstacle ? stoppedBy(obstacle, stuck.marble.hole.id) : null;
  }
  const { marble, route, action } = clear;
  const rest = trips.filter((trip) => trip !== clear);
  const holes = rest.map((trip) => trip.marble.hole);
  field.travel(marble, route, sweepsBy(action));
  const lost = holes.find((hole, index) => nth(rest, index).marble.hole !== hole);
  if (!lost) return firstObstacle(field, rest);
  return refusal('LANDS_ON_FRIEND', message('split.hitFirst', { from: lost.id }), lost.id);
}

function obstacleOf(field: Field, { marble, route, action }: Trip): Obstacle | null {
  return field.obstacleOn(marble, route, ignoresBlockers(action));
}
