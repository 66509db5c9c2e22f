import { nth } from '../../lib/lists.js';
import type { Hole, Route } from '../board/board.js';
import type { HoleId } from '../board/holes.js';
import type { Marbles } from '../board/position.js';
import type { Options } from '../rules/options.js';
import type { Rules } from '../rules/rules.js';
import { teamOf } from '../rules/ruleset.js';
import type { Capture, LegalMove, Part } from './move.js';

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

/** Where a marble was before it was shifted. */
interface Trace {
  readonly marble: Marble;
  readonly hole: Hole;
  readonly isFresh: boolean;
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
  private readonly traces: Trace[] = [];

  constructor(
    readonly rules: Rules,
    marbles: Marbles,
    fresh: readonly HoleId[] = [],
  ) {
    this.options = rules.options;
    this.occupants = new Array<Marble | undefined>(rules.board.size);
    this.marbles = marbles.map((own, seat) => {
      const team = teamOf(rules.ruleset, seat);
      return own.map((id, index) => {
        const hole = rules.board.hole(id);
        const marble = { seat, index, team, hole, isFresh: fresh.length > 0 && fresh.includes(id) };
        if (hole.kind !== 'base') this.occupants[hole.index] = marble;
        return marble;
      });
    });
  }

  marblesOf(seat: number): readonly Marble[] {
    return nth(this.marbles, seat);
  }

  /** The marbles of the other seats in this seat's team. */
  teammatesOf(seat: number): Marble[] {
    const { seats, teams } = this.rules.ruleset;
    const found: Marble[] = [];
    for (let mate = seat % teams; mate < seats; mate += teams) {
      if (mate !== seat) found.push(...this.marblesOf(mate));
    }
    return found;
  }

  /** The marbles that a seat plays: its own or, once those are all home, its teammates'. */
  moversOf(seat: number): readonly Marble[] {
    return this.isFinished(seat) ? this.teammatesOf(seat) : this.marblesOf(seat);
  }

  isFinished(seat: number): boolean {
    for (const { hole } of this.marblesOf(seat)) if (hole.kind !== 'home') return false;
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
    for (const other of this.marblesOf(marble.seat)) {
      if (other.hole === marble.hole) return other === marble;
    }
    return false;
  }

  /** The ways in which a marble may go so many steps, along the track and by corners. They may be blocked. */
  routesOf(marble: Marble, steps: number, ignoresBlockers = false): readonly Route[] {
    const { board } = this.rules;
    const { seat, hole } = marble;
    let routes = board.walks(seat, hole, steps);
    if (this.options.homeEntry !== 'forced' || marble.isFresh)
      routes = this.atEntrance(marble, routes, board.laps(seat, hole, steps), ignoresBlockers);
    if (!this.options.stars) return routes;
    const most = Math.min(steps, board.cornerStepsFrom(seat, hole));
    for (let cornerSteps = 1; cornerSteps <= most; cornerSteps++) {
      const { walks, laps } = board.byCorners(seat, hole, steps, cornerSteps);
      routes = [...routes, ...this.atEntrance(marble, walks, laps, ignoresBlockers)];
    }
    return routes;
  }

  /** The first thing that stops a marble from taking a route. Guards and homes stop even one that `ignoresBlockers`. */
  obstacleOn(mover: Marble, route: Route, ignoresBlockers = false): Obstacle | null {
    for (const hole of route.holes) {
      const other = this.otherIn(hole, mover);
      if (!other) continue;
      if (hole === route.end) return this.obstacleToLanding(mover, other);
      if (hole.kind === 'home' ? !this.options.jumpInHome : this.guardsAgainst(other, mover))
        return { cause: 'blocker', hole };
      if (hole.kind === 'home' || ignoresBlockers) continue;
      const cause = this.blocks(other, mover) ? 'blocker' : this.limitAt(hole, mover, route);
      if (cause) return { cause, hole };
    }
    return null;
  }

  /** The marbles that a trip along a clear route sends to their bases. */
  victimsOf(mover: Marble, route: Route, sweeps: boolean): readonly Marble[] {
    if (!sweeps && !this.occupants[route.end.index]) return NOBODY;
    let victims = NOBODY;
    if (sweeps) for (const hole of route.holes) victims = this.withVictimIn(hole, mover, victims);
    else victims = this.withVictimIn(route.end, mover, victims);
    const promoted = this.promotedBy(mover, route);
    return promoted ? this.withVictimIn(this.entranceOf(promoted), mover, victims) : victims;
  }

  /** The teammate's marble that a trip along a clear route sends to its entrance. */
  promotedBy(mover: Marble, { end }: Route): Marble | undefined {
    const other = this.otherIn(end, mover);
    return other && this.landingOn(other, mover) === 'promotes' ? other : undefined;
  }

  /** Describes a marble's trip along a clear route, without making it. */
  partFor(mover: Marble, route: Route, sweeps = false): Part {
    const captures: Capture[] = [];
    for (const { seat, index, hole } of this.victimsOf(mover, route, sweeps))
      captures.push({ seat, marble: index, hole: hole.id });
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
    for (const victim of this.victimsOf(mover, route, sweeps))
      this.shift(victim, this.rules.board.camp(victim.seat).base);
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
    return this.traces.length;
  }

  /** Takes back every trip and swap since a mark. */
  rewind(mark: number): void {
    const { traces, occupants } = this;
    for (let at = traces.length - 1; at >= mark; at--) {
      const { marble, hole, isFresh } = nth(traces, at);
      // In a swap or a promotion, another marble may already be back in its place.
      if (occupants[marble.hole.index] === marble) occupants[marble.hole.index] = undefined;
      marble.hole = hole;
      marble.isFresh = isFresh;
      this.occupy(marble);
    }
    traces.length = mark;
  }

  /** Which of the routes into home and past it the rule on entering home leaves to a marble. */
  private atEntrance(
    marble: Marble,
    walks: readonly Route[],
    laps: readonly Route[],
    ignoresBlockers: boolean,
  ): readonly Route[] {
    const { homeEntry } = this.options;
    if (laps.length === 0) return walks;
    if (marble.isFresh) return laps;
    if (homeEntry === 'forced') return walks;
    if (homeEntry === 'optional') return [...walks, ...laps];
    return walks.some((route) => !this.obstacleOn(marble, route, ignoresBlockers)) ? walks : laps;
  }

  /** A marble that laps by corners can come round to the hole that it left, which is empty by then. */
  private otherIn(hole: Hole, mover: Marble): Marble | undefined {
    const occupant = this.occupants[hole.index];
    return occupant === mover ? undefined : occupant;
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

  private withVictimIn(hole: Hole, mover: Marble, victims: readonly Marble[]): readonly Marble[] {
    const other = this.otherIn(hole, mover);
    const isTaken = other && this.landingOn(other, mover) === 'captures';
    return isTaken && !victims.includes(other) ? [...victims, other] : victims;
  }

  private entranceOf({ seat }: Marble): Hole {
    return this.rules.board.camp(seat).entrance;
  }

  private shift(marble: Marble, to: Hole, isFresh = false): void {
    const { hole } = marble;
    this.traces.push({ marble, hole, isFresh: marble.isFresh });
    // In a swap or a promotion, another marble has already taken its place.
    if (this.occupants[hole.index] === marble) this.occupants[hole.index] = undefined;
    marble.hole = to;
    marble.isFresh = isFresh;
    this.occupy(marble);
  }

  private occupy(marble: Marble): void {
    if (marble.hole.kind !== 'base') this.occupants[marble.hole.index] = marble;
  }
}
