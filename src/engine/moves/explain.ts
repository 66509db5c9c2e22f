import { firstRepeat, nth, range } from '../../lib/lists.js';
import type { HoleId, Route } from '../board/board.js';
import { type Position, tokensOf } from '../board/position.js';
import { dieOf, type Token } from '../rules/cards.js';
import { powerOf } from '../rules/rules.js';
import { teamOf } from '../rules/ruleset.js';
import type { Field, Marble } from './field.js';
import type { LegalMove } from './move.js';
import type { Leg, WrittenMove } from './notation.js';
import { isSwappable, routesFor } from './plays.js';
import { isRefusal, overshoot, refusal, type Refusal, stoppedBy } from './refusal.js';

interface Trip {
  readonly marble: Marble;
  readonly route: Route;
}

/**
 * Says why a move is not among the legal ones. It only chooses the words: what is legal is
 * settled by `movesIn` alone.
 */
export function explain(
  field: Field,
  position: Position,
  written: WrittenMove,
  legal: readonly LegalMove[],
): Refusal {
  if (written.form === 'pass') return mustPlay('pass', legal);
  const { token } = written;
  if (!tokensOf(position).includes(token)) return notHeld(position, token);
  switch (written.form) {
    case 'discard':
      return mustPlay(`discard ${token}`, legal);
    case 'swap':
      return explainSwap(field, token, written.holes);
    case 'legs':
      return explainLegs(field, position.turn, token, written.legs);
  }
}

/** Why a card or die does not take a marble anywhere, when it has no route at all. */
export function explainNoRoute(field: Field, token: Token, { hole }: Marble): Refusal {
  const { steps } = powerOf(field.rules, token);
  if (hole.kind === 'base' || hole.kind === 'centre') {
    return refusal(
      'CANNOT_START',
      `${token} cannot bring a marble out of the ${hole.kind}.`,
      hole.id,
    );
  }
  if (!steps) return refusal('WRONG_DISTANCE', `${token} only swaps marbles.`, hole.id);
  if (steps > 0) return overshoot(hole.id);
  return refusal('WRONG_DISTANCE', `The marble in ${hole.id} is home and cannot go back.`, hole.id);
}

function mustPlay(wish: string, legal: readonly LegalMove[]): Refusal {
  const example = legal.find((move) => move.parts.length > 0) ?? legal[0];
  const instead = example ? ` You could play ${example.move}.` : '';
  return refusal('MUST_PLAY', `You may not ${wish} now.${instead}`);
}

function notHeld({ bonus }: Position, token: Token): Refusal {
  const die = dieOf(token);
  if (die !== null) return refusal('DIE_NOT_ROLLED', `You have no die showing ${die} to play.`);
  if (bonus) return refusal('BONUS_CARD_FIRST', `Play the joker's extra card, ${bonus}, first.`);
  return refusal('CARD_NOT_IN_HAND', `${token} is not in your hand.`);
}

function marbleAt(field: Field, id: HoleId): Marble | Refusal {
  const hole = field.rules.board.find(id);
  if (!hole) return noSuchHole(id);
  return field.marbleIn(hole) ?? refusal('NO_MARBLE', `There is no marble in ${id}.`, id);
}

function noSuchHole(id: HoleId): Refusal {
  return refusal('NO_SUCH_HOLE', `This board has no hole ${id}.`, id);
}

function explainSwap(field: Field, token: Token, holes: readonly [HoleId, HoleId]): Refusal {
  if (!powerOf(field.rules, token).swaps) {
    return refusal('CANNOT_SWAP', `${token} cannot swap marbles.`);
  }
  for (const id of holes) {
    const marble = marbleAt(field, id);
    if (isRefusal(marble)) return marble;
    if (isSwappable(field, marble)) continue;
    const where = field.isOnOwnStart(marble) ? 'on its own start' : `in its ${marble.hole.kind}`;
    return refusal('NOT_SWAPPABLE', `The marble in ${id} is ${where} and cannot be swapped.`, id);
  }
  const [first, second] = holes;
  const rule =
    first === second
      ? 'a swap takes two marbles'
      : "a trade is between a marble that you play and another seat's";
  return refusal('NOT_SWAPPABLE', `${first} cannot be swapped with ${second}: ${rule}.`, first);
}

function explainLegs(field: Field, seat: number, token: Token, legs: readonly Leg[]): Refusal {
  const { splits, steps } = powerOf(field.rules, token);
  if (legs.length > 1 && !splits) {
    return refusal('CANNOT_SPLIT', `${token} cannot be shared among marbles.`);
  }
  const repeat = firstRepeat(legs.map((leg) => leg.from));
  if (repeat) return refusal('MARBLE_REPEATED', `The marble in ${repeat} may move once.`, repeat);

  const trips: Trip[] = [];
  for (const leg of legs) {
    const trip = tripFor(field, seat, token, leg);
    if (isRefusal(trip)) return trip;
    trips.push(trip);
  }
  const spent = trips.reduce((sum, trip) => sum + trip.route.holes.length, 0);
  if (splits && spent !== steps) {
    const { to } = nth(legs, legs.length - 1);
    return refusal('SEVEN_INCOMPLETE', `The parts, up to ${to}, add up to ${spent}, not 7.`, to);
  }
  // With nothing in the way, all that is left to be wrong is whose marble it is.
  const { from } = legs[trips.findIndex((trip) => trip.marble.seat !== seat)] ?? nth(legs, 0);
  const detail = `The marble in ${from} is a teammate's, and your own come first.`;
  return firstObstacle(field, trips) ?? refusal('OWN_MARBLES_FIRST', detail, from);
}

function tripFor(field: Field, seat: number, token: Token, { from, to }: Leg): Trip | Refusal {
  const { board, ruleset } = field.rules;
  const marble = marbleAt(field, from);
  if (isRefusal(marble)) return marble;
  if (marble.team !== teamOf(ruleset, seat)) {
    return refusal('NOT_YOUR_MARBLE', `The marble in ${from} is an opponent's.`, from);
  }
  const power = powerOf(field.rules, token);
  const routes = power.splits
    ? range(power.steps ?? 0).flatMap((step) => board.walks(marble.seat, marble.hole, step + 1))
    : routesFor(field, marble, power);
  const route = routes.find(({ end }) => end.id === to);
  if (route) return { marble, route };
  if (routes.length === 0) return explainNoRoute(field, token, marble);
  if (!board.find(to)) return noSuchHole(to);
  const reach = power.splits ? '' : ` It reaches ${routes.map(({ end }) => end.id).join(' or ')}.`;
  return refusal('WRONG_DISTANCE', `${token} does not go from ${from} to ${to}.${reach}`, to);
}

/** Plays whichever trips can be played, and reports what stops the first that cannot. */
function firstObstacle(field: Field, trips: readonly Trip[]): Refusal | null {
  const clear = trips.find(({ marble, route }) => !field.obstacleOn(marble, route));
  if (clear) {
    field.apply(field.partFor(clear.marble, clear.route));
    const rest = trips.filter((trip) => trip !== clear);
    return firstObstacle(field, rest);
  }
  const [stuck] = trips;
  const obstacle = stuck && field.obstacleOn(stuck.marble, stuck.route);
  return obstacle ? stoppedBy(obstacle, stuck.marble.hole.id) : null;
}
