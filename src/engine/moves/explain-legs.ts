/** Says why marbles cannot go where a move would take them. */
import { distinct, firstRepeat, nth, range } from '../../lib/lists.js';
import type { HoleId, Route } from '../board/board.js';
import type { Token } from '../rules/cards.js';
import type { Action, SplitAction } from '../rules/faces.js';
import { abilityOf } from '../rules/rules.js';
import { teamOf } from '../rules/ruleset.js';
import { canWalk, type Field, type Marble } from './field.js';
import type { Leg } from './notation.js';
import { routesFor } from './plays.js';
import { isRefusal, overshoot, type Refusal, refusal, stoppedBy } from './refusal.js';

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
  if (legs.length > 1 && splits.length === 0) {
    return refusal('CANNOT_SPLIT', `${token} cannot be shared among marbles.`);
  }
  const repeat = firstRepeat(legs.map((leg) => leg.from));
  if (repeat) return refusal('MARBLE_REPEATED', `The marble in ${repeat} may move once.`, repeat);

  const trips: Trip[] = [];
  for (const leg of legs) {
    const trip = tripFor(field, seat, token, legs.length > 1 ? splits : actions, leg);
    if (isRefusal(trip)) return trip;
    trips.push(trip);
  }
  // With nothing in the way, all that is left to be wrong is whose marble it is.
  const { from } = legs[trips.findIndex((trip) => trip.marble.seat !== seat)] ?? nth(legs, 0);
  const detail = `The marble in ${from} is a teammate's, and your own come first.`;
  return (
    miscount(splits, trips) ??
    firstObstacle(field, trips) ??
    refusal('OWN_MARBLES_FIRST', detail, from)
  );
}

/** Why a card or die does not take a marble anywhere, when it has no route at all. */
export function explainNoRoute(field: Field, token: Token, { hole }: Marble): Refusal {
  const { actions } = abilityOf(field.rules, token);
  const wrong = (detail: string): Refusal => refusal('WRONG_DISTANCE', detail, hole.id);
  if (hole.kind !== 'home' && actions.every(({ kind }) => kind === 'bump'))
    return wrong(`${token} has no marble of another seat to jump onto.`);
  if (hole.kind === 'base' || hole.kind === 'centre') {
    const detail = `${token} cannot bring a marble out of the ${hole.kind}.`;
    return refusal('CANNOT_START', detail, hole.id);
  }
  const counts = actions.flatMap((action) =>
    'steps' in action && (action.kind !== 'push' || hole.kind === 'track') ? action.steps : [],
  );
  if (counts.some((steps) => steps > 0)) return overshoot(hole.id);
  if (counts.length > 0) return wrong(`The marble in ${hole.id} is home and cannot go back.`);
  const onlySwaps = actions.every(({ kind }) => kind === 'swap');
  return wrong(
    `${token} ${onlySwaps ? 'only swaps marbles' : `cannot move the marble in ${hole.id}`}.`,
  );
}

export function marbleAt(field: Field, id: HoleId): Marble | Refusal {
  const hole = field.rules.board.find(id);
  if (!hole) return noSuchHole(id);
  return field.marbleIn(hole) ?? refusal('NO_MARBLE', `There is no marble in ${id}.`, id);
}

function noSuchHole(id: HoleId): Refusal {
  return refusal('NO_SUCH_HOLE', `This board has no hole ${id}.`, id);
}

function tripFor(
  field: Field,
  seat: number,
  token: Token,
  actions: readonly Action[],
  { from, to }: Leg,
): Trip | Refusal {
  const marble = marbleAt(field, from);
  if (isRefusal(marble)) return marble;
  const isOpponent = marble.team !== teamOf(field.rules.ruleset, seat);
  const usable = isOpponent ? actions.filter(({ kind }) => kind === 'push') : actions;
  if (usable.length === 0)
    return refusal('NOT_YOUR_MARBLE', `The marble in ${from} is an opponent's.`, from);

  const whole = usable.flatMap((action) => tripsOf(field, marble, action, action));
  const partial = usable.flatMap((action) =>
    action.kind === 'split'
      ? range(action.steps).flatMap((step) =>
          tripsOf(field, marble, action, { kind: 'move', steps: step + 1 }),
        )
      : [],
  );
  const trip = [...whole, ...partial].find(({ route }) => route.end.id === to);
  if (trip) return trip;
  if (whole.length + partial.length === 0) return explainNoRoute(field, token, marble);
  if (!field.rules.board.find(to)) return noSuchHole(to);
  const ends = distinct(tripsOffered(field, whole).map(({ route }) => route.end.id));
  const reach = partial.length > 0 || ends.length === 0 ? '' : ` It reaches ${ends.join(' or ')}.`;
  return refusal('WRONG_DISTANCE', `${token} does not go from ${from} to ${to}.${reach}`, to);
}

/** A way into home counts even where it is blocked and the marble laps instead, so that the block is named. */
function tripsOf(field: Field, marble: Marble, action: Action, spent: Action): Trip[] {
  const routes = routesFor(field, marble, spent);
  const isCounted = 'steps' in spent && routes.length > 0 && canWalk(marble) && !marble.isFresh;
  const homeward = isCounted ? field.rules.board.walks(marble.seat, marble.hole, spent.steps) : [];
  return distinct([...routes, ...homeward]).map((route) => ({ marble, route, action }));
}

function tripsOffered(field: Field, trips: readonly Trip[]): Trip[] {
  return trips.filter(
    ({ marble, route, action }) =>
      action.kind !== 'bump' &&
      routesFor(field, marble, action).some(({ end }) => end === route.end),
  );
}

function miscount(splits: readonly SplitAction[], trips: readonly Trip[]): Refusal | null {
  const { action, route } = nth(trips, trips.length - 1);
  if (action.kind !== 'split') return null;
  const to = route.end.id;
  const spent = trips.reduce((sum, trip) => sum + trip.route.holes.length, 0);
  const fitting = splits.filter(({ steps }) => steps === spent);
  if (fitting.length === 0) {
    const due = distinct(splits.map(({ steps }) => steps)).join(' or ');
    return refusal(
      'SEVEN_INCOMPLETE',
      `The parts, up to ${to}, add up to ${spent}, not ${due}.`,
      to,
    );
  }
  const most = Math.max(...fitting.map(({ parts = spent }) => parts));
  if (trips.length <= most) return null;
  return refusal('TOO_MANY_PARTS', `At most ${most} marbles may share these steps.`, to);
}

/** Plays whichever trips can be played, and reports what stops the first that cannot. */
function firstObstacle(field: Field, trips: readonly Trip[]): Refusal | null {
  const clear = trips.find(({ marble, route }) => !field.obstacleOn(marble, route));
  if (!clear) {
    const [stuck] = trips;
    const obstacle = stuck && field.obstacleOn(stuck.marble, stuck.route);
    return obstacle ? stoppedBy(obstacle, stuck.marble.hole.id) : null;
  }
  const { marble, route, action } = clear;
  const rest = trips.filter((trip) => trip !== clear);
  const holes = rest.map((trip) => trip.marble.hole);
  field.travel(marble, route, 'sweeps' in action && action.sweeps);
  const lost = holes.find((hole, index) => nth(rest, index).marble.hole !== hole);
  if (!lost) return firstObstacle(field, rest);
  const detail = `Another part hits the marble in ${lost.id} first, and it then plays none.`;
  return refusal('LANDS_ON_FRIEND', detail, lost.id);
}
