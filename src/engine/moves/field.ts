import { noItem, nth } from '../../lib/lists.js';
import { type Hole, indexAt, type Route, type Ways } from '../board/board.js';
import type { HoleId } from '../board/holes.js';
import type { Marbles } from '../board/position.js';
import type { Options } from '../rules/options.js';
import type { Rules } from '../rules/rules.js';
import { teamOf } from '../rules/ruleset.js';
import { type Capture, type LegalMove, NO_CAPTURES, type Part } from './move.js';

export interface Marble {
  readonly seat: number;
  readonly index: number;
  readonly team: number;
  hole: Hole;
  isFresh: boolean;
}

/** Whether a marble moves by steps. One in a base or the centre must be started. */
export function canWalk({ hole }: Marble): boolean {
  return hole.kind === 'track' || hole.kind === 'home';
}

export interface Obstacle {
  readonly cause: 'blocker' | 'second' | 'pair' | 'friend' | 'promotion';
  readonly hole: Hole;
}

/** What comes of landing on a marble. */
type Landing = 'refused' | 'captures' | 'promotes';

const LANDINGS: Record<Options['landingOnFriend'], { own: Landing; partner: Landing }> = {
  refuse: { own: 'refused', partner: 'refused' },
  'capture-partner': { own: 'refused', partner: 'captures' },
  capture: { own: 'captures', partner: 'captures' },
  'promote-partner': { own: 'refused', partner: 'promotes' },
};

const NOBODY: readonly Marble[] = [];

function captureOf({ seat, index, hole }: Marble): Capture {
  return { seat, marble: index, hole: hole.id };
}

/** Where a marble was before it was shifted. */
interface Trace {
  readonly marble: Marble;
  readonly hole: Hole;
  readonly isFresh: boolean;
  readonly earlier: Trace | null;
}

/**
 * A board with marbles on it, and the rules of who gets in whose way. The engine and the bots both
 * move by it. It is scratch space: a search notes its `mark`, moves, and then `rewind`s.
 */
export class Field {
  /** By seat, then index. */
  readonly marbles: readonly (readonly Marble[])[];
  private readonly options: Options;
  private readonly occupants: (Marble | undefined)[];
  private latest: Trace | null = null;
  private shifts = 0;

  constructor(
    readonly rules: Rules,
    marbles: Marbles,
    fresh: readonly HoleId[] = [],
  ) {
    this.options = rules.options;
    this.occupants = new Array<Marble | undefined>(rules.board.size);
    this.marbles = marbles.map((own, seat) => this.setOut(seat, own));
    for (const id of fresh) {
      const marble = this.marbleIn(rules.board.hole(id));
      if (marble) marble.isFresh = true;
    }
  }

  marblesOf(seat: number): readonly Marble[] {
    return this.marbles[seat] ?? noItem(seat);
  }

  /** The marbles of the other seats in this seat's team. */
  teammatesOf(seat: number): readonly Marble[] {
    const { seats, teams } = this.rules.ruleset;
    let found = NOBODY;
    for (let mate = seat % teams; mate < seats; mate += teams) {
      if (mate === seat) continue;
      found = found === NOBODY ? this.marblesOf(mate) : found.concat(this.marblesOf(mate));
    }
    return found;
  }

  /** The marbles that a seat plays: its own or, once those are all home, its teammates'. */
  moversOf(seat: number): readonly Marble[] {
    return this.isFinished(seat) ? this.teammatesOf(seat) : this.marblesOf(seat);
  }

  isFinished(seat: number): boolean {
    return this.marblesOf(seat).every(({ hole }) => hole.kind === 'home');
  }

  /** Whether a marble is home with no empty hole ahead of it, so that it will never move again. */
  isSettled({ seat, hole }: Marble): boolean {
    if (hole.kind !== 'home') return false;
    const beyond = this.rules.board.holesBeyond(seat, hole);
    for (let ahead = 1; ahead <= beyond; ahead++)
      if (!this.occupants[hole.index + ahead]) return false;
    return true;
  }

  isOnOwnStart({ seat, hole }: Marble): boolean {
    return hole === this.rules.board.camp(seat).start;
  }

  isGuard(marble: Marble): boolean {
    return this.isOnOwnStart(marble) && (marble.isFresh || !this.options.guardOnlyWhenFresh);
  }

  /** The marble in a hole. In a base it is the one that would start next. */
  marbleIn(hole: Hole): Marble | undefined {
    if (hole.kind !== 'base') return this.occupants[hole.index];
    const seat = this.rules.board.camps.findIndex((camp) => camp.base === hole);
    return this.marblesOf(seat).find((marble) => marble.hole === hole);
  }

  /** Marbles in a base are alike, so only the first of them is offered. */
  isNextOut(marble: Marble): boolean {
    if (marble.hole.kind !== 'base') return false;
    const own = this.marblesOf(marble.seat);
    for (let index = 0; index < marble.index; index++)
      if (own[index]?.hole === marble.hole) return false;
    return true;
  }

  /** The ways in which a marble may go so many steps, along the track and by corners. They may be blocked. */
  routesOf(marble: Marble, steps: number, ignoresBlockers = false): readonly Route[] {
    const ways = this.rules.board.ways(marble.seat, marble.hole, steps);
    const routes = this.atEntrance(marble, ways, ignoresBlockers);
    return this.options.stars
      ? [...routes, ...this.byCorners(marble, steps, ignoresBlockers)]
      : routes;
  }

  /** The first thing that stops a marble from taking a route. Guards and homes stop even one that `ignoresBlockers`. */
  obstacleOn(mover: Marble, route: Route, ignoresBlockers = false): Obstacle | null {
    for (let step = 0; step < route.steps; step++) {
      const other = this.occupants[indexAt(route, step)];
      if (!other || other === mover) continue;
      if (other.hole === route.end) return this.obstacleToLanding(mover, other);
      const cause = this.whyNotPast(other, mover, route, ignoresBlockers);
      if (cause) return { cause, hole: other.hole };
    }
    return null;
  }

  /** The marbles that a trip along a clear route sends to their bases. */
  victimsOf(mover: Marble, route: Route, sweeps: boolean): readonly Marble[] {
    return sweeps || this.occupants[route.end.index]
      ? this.findVictims(mover, route, sweeps)
      : NOBODY;
  }

  /** The teammate's marble that a trip along a clear route sends to its entrance. */
  promotedBy(mover: Marble, { end }: Route): Marble | undefined {
    const other = this.otherIn(end, mover);
    return other && this.landingOn(other, mover) === 'promotes' ? other : undefined;
  }

  /** Describes a marble's trip along a clear route, without making it. */
  partFor(mover: Marble, route: Route, sweeps = false): Part {
    const victims = this.victimsOf(mover, route, sweeps);
    const captures = victims === NOBODY ? NO_CAPTURES : victims.map(captureOf);
    const { seat, index: marble, hole } = mover;
    const part = { seat, marble, from: hole.id, to: route.end.id, path: route.path, captures };
    const other = this.promotedBy(mover, route);
    if (!other) return part;
    const to = this.entranceOf(other).id;
    return { ...part, promotion: { seat: other.seat, marble: other.index, from: part.to, to } };
  }

  /** Makes a trip along a clear route. A marble that it starts is fresh. */
  travel(mover: Marble, route: Route, sweeps = false, starts = false): void {
    const promoted = this.promotedBy(mover, route);
    const victims = this.victimsOf(mover, route, sweeps);
    if (victims !== NOBODY) this.sendToBase(victims);
    this.shift(mover, route.end, starts);
    if (promoted) this.shift(promoted, this.entranceOf(promoted));
  }

  swap(one: Marble, other: Marble): void {
    const left = one.hole;
    this.shift(one, other.hole);
    this.shift(other, left);
  }

  /** Makes a move as it is listed, which must be one of this field's. */
  enact({ kind, parts }: Pick<LegalMove, 'kind' | 'parts'>): void {
    const { board } = this.rules;
    for (const { seat, marble, to, captures, promotion } of parts) {
      for (const taken of captures)
        this.shift(nth(this.marblesOf(taken.seat), taken.marble), board.camp(taken.seat).base);
      this.shift(nth(this.marblesOf(seat), marble), board.hole(to), kind === 'start');
      if (promotion)
        this.shift(nth(this.marblesOf(promotion.seat), promotion.marble), board.hole(promotion.to));
    }
  }

  /** A point to `rewind` to. */
  get mark(): number {
    return this.shifts;
  }

  /** Takes back every trip and swap since a mark. */
  rewind(mark: number): void {
    for (; this.latest && this.shifts > mark; this.shifts--) {
      const { marble, hole, isFresh, earlier } = this.latest;
      this.place(marble, hole, isFresh);
      this.latest = earlier;
    }
  }

  private setOut(seat: number, ids: readonly HoleId[]): Marble[] {
    const { board, ruleset } = this.rules;
    const team = teamOf(ruleset, seat);
    const own = new Array<Marble>(ids.length);
    for (let index = 0; index < ids.length; index++) {
      const hole = board.hole(ids[index] ?? noItem(index));
      const marble = { seat, index, team, hole, isFresh: false };
      own[index] = marble;
      if (hole.kind !== 'base') this.occupants[hole.index] = marble;
    }
    return own;
  }

  /** Which of the routes into home and past it the rule on entering home leaves to a marble. */
  private atEntrance(marble: Marble, ways: Ways, ignoresBlockers: boolean): readonly Route[] {
    const { homeEntry } = this.options;
    if (ways.all === ways.walks) return ways.walks;
    if (marble.isFresh) return ways.laps;
    if (homeEntry === 'forced') return ways.walks;
    if (homeEntry === 'optional') return ways.all;
    return this.hasClear(marble, ways.walks, ignoresBlockers) ? ways.walks : ways.laps;
  }

  private hasClear(marble: Marble, routes: readonly Route[], ignoresBlockers: boolean): boolean {
    return routes.some((route) => !this.obstacleOn(marble, route, ignoresBlockers));
  }

  private byCorners(marble: Marble, steps: number, ignoresBlockers: boolean): Route[] {
    const { board } = this.rules;
    const { seat, hole } = marble;
    const routes: Route[] = [];
    const most = Math.min(steps, board.cornerStepsFrom(seat, hole));
    for (let cornerSteps = 1; cornerSteps <= most; cornerSteps++) {
      const ways = board.byCorners(seat, hole, steps, cornerSteps);
      routes.push(...this.atEntrance(marble, ways, ignoresBlockers));
    }
    return routes;
  }

  /** A marble that laps by corners can come round to the hole that it left, which is empty by then. */
  private otherIn(hole: Hole, mover: Marble): Marble | undefined {
    const occupant = this.occupants[hole.index];
    return occupant === mover ? undefined : occupant;
  }

  private whyNotPast(
    other: Marble,
    mover: Marble,
    route: Route,
    ignoresBlockers: boolean,
  ): Obstacle['cause'] | null {
    if (other.hole.kind === 'home') return this.options.jumpInHome ? null : 'blocker';
    if (this.guardsAgainst(other, mover)) return 'blocker';
    if (ignoresBlockers) return null;
    return this.blocks(other, mover) ? 'blocker' : this.limitAt(other.hole, mover, route);
  }

  private obstacleToLanding(mover: Marble, other: Marble): Obstacle | null {
    const { hole } = other;
    const landing = this.landingOn(other, mover);
    if (landing === 'refused') return { cause: 'friend', hole };
    if (this.guardsAgainst(other, mover)) return { cause: 'blocker', hole };
    if (landing === 'captures') return null;
    // If it stands on its entrance already, it is the mover that would then be in its way.
    const there = this.occupants[this.entranceOf(other).index];
    const isTaken = there !== undefined && there !== mover && there.team === mover.team;
    return isTaken ? { cause: 'promotion', hole } : null;
  }

  private landingOn(other: Marble, mover: Marble): Landing {
    if (other.team !== mover.team) return 'captures';
    if (other.hole.kind === 'home') return 'refused';
    const { own, partner } = LANDINGS[this.options.landingOnFriend];
    return other.seat === mover.seat ? own : partner;
  }

  private blocks(other: Marble, mover: Marble): boolean {
    const { blockers } = this.options;
    return (
      blockers === 'all' ||
      (blockers === 'team' && other.team === mover.team) ||
      (blockers === 'own' && other.seat === mover.seat)
    );
  }

  /** Why `passLimit` keeps a marble from passing the one in this hole of its route. */
  private limitAt(hole: Hole, mover: Marble, { holes }: Route): 'second' | 'pair' | null {
    const { passLimit } = this.options;
    if (passLimit === 'none') return null;
    const at = holes.indexOf(hole);
    if (passLimit === 'no-pair') return this.otherIn(nth(holes, at + 1), mover) ? 'pair' : null;
    return holes.slice(0, at).some((passed) => this.otherIn(passed, mover)) ? 'second' : null;
  }

  private guardsAgainst(other: Marble, mover: Marble): boolean {
    const { startGuard } = this.options;
    const stops = startGuard === 'all' || (startGuard === 'others' && other.seat !== mover.seat);
    return stops && this.isGuard(other);
  }

  private findVictims(mover: Marble, route: Route, sweeps: boolean): readonly Marble[] {
    let victims = NOBODY;
    for (let step = sweeps ? 0 : route.steps - 1; step < route.steps; step++) {
      const other = this.occupants[indexAt(route, step)];
      if (other) victims = this.withVictimIn(other.hole, mover, victims);
    }
    const promoted = this.promotedBy(mover, route);
    return promoted ? this.withVictimIn(this.entranceOf(promoted), mover, victims) : victims;
  }

  private withVictimIn(hole: Hole, mover: Marble, victims: readonly Marble[]): readonly Marble[] {
    const other = this.otherIn(hole, mover);
    if (!other || this.landingOn(other, mover) !== 'captures') return victims;
    if (victims === NOBODY) return [other];
    return victims.includes(other) ? victims : [...victims, other];
  }

  private entranceOf({ seat }: Marble): Hole {
    return this.rules.board.camp(seat).entrance;
  }

  private sendToBase(marbles: readonly Marble[]): void {
    for (const marble of marbles) this.shift(marble, this.rules.board.camp(marble.seat).base);
  }

  private shift(marble: Marble, to: Hole, isFresh = false): void {
    this.latest = { marble, hole: marble.hole, isFresh: marble.isFresh, earlier: this.latest };
    this.shifts++;
    this.place(marble, to, isFresh);
  }

  private place(marble: Marble, to: Hole, isFresh: boolean): void {
    const { occupants } = this;
    // In a swap or a promotion, another marble may already have taken its place.
    if (occupants[marble.hole.index] === marble) occupants[marble.hole.index] = undefined;
    marble.hole = to;
    marble.isFresh = isFresh;
    if (to.kind !== 'base') occupants[to.index] = marble;
  }
}
