import { noItem, nth, range } from '../../lib/lists.js';
import { formatLeg } from '../moves/notation.js';
import { type HoleId, type HoleKind, idOf, type Place } from './holes.js';

export interface Hole {
  readonly id: HoleId;
  /** Position in `Board.holes`. Track holes come first, so theirs is also their number. */
  readonly index: number;
  readonly kind: HoleKind;
}

/** The holes that belong to one seat. */
export interface Camp {
  readonly side: number;
  readonly base: Hole;
  readonly start: Hole;
  readonly entrance: Hole;
  readonly home: readonly Hole[];
}

/** The holes that a marble visits, without the one it leaves. */
export interface Route {
  readonly holes: readonly Hole[];
  readonly path: readonly HoleId[];
  readonly end: Hole;
  /** In notation, such as `t3-t8`. */
  readonly leg: string;
  readonly steps: number;
  /** The index of its first hole if each of the others has the next, as on most routes. Otherwise -1. */
  readonly runsFrom: number;
  /** How many of its first steps go from corner to corner. */
  readonly cornerSteps: number;
}

export interface BoardShape {
  readonly holesPerSide: number;
  readonly entranceBeforeStart: number;
  readonly marblesPerSeat: number;
  /** The hole of each side that adjoins the centre, on a board that has one. */
  readonly corner?: number;
  /** A seat enters the centre only from its own side's corner, and leaves to that of the side before. */
  readonly hasOwnCorners?: boolean;
  /** A forward move that begins on a corner may step from corner to corner. */
  readonly hasStars?: boolean;
}

export const NO_ROUTES: readonly Route[] = [];

export function routeThrough(from: Hole, holes: readonly Hole[], cornerSteps = 0): Route {
  const path = Object.freeze(holes.map((hole) => hole.id));
  const [steps, first] = [holes.length, nth(holes, 0).index];
  const runsFrom = holes.every(({ index }, step) => index === first + step) ? first : -1;
  const end = nth(holes, steps - 1);
  const leg = formatLeg({ from: from.id, to: end.id });
  return { holes, path, end, leg, steps, runsFrom, cornerSteps };
}

/** The index of the hole that a route visits at a step, counted from 0. Counting is quicker than fetching `holes`. */
export function indexAt(route: Route, step: number): number {
  return route.runsFrom < 0 ? (route.holes[step] ?? noItem(step)).index : route.runsFrom + step;
}

/** At `slotOf(steps)`, and then by the hole that is left, for each seat if that matters. Filled as routes are asked for. */
type WaysTable = ((Ways | undefined)[] | undefined)[];

/** Forward and backward counts alternate, so that every slot is a small whole number. */
function slotOf(steps: number): number {
  return steps < 0 ? -2 * steps - 1 : 2 * steps;
}

/** The routes for one count. */
export interface Ways {
  /** Those that turn into home at the entrance, or do not come to it. */
  readonly walks: readonly Route[];
  /** Those that go on along the track, where `walks` turn into home. Elsewhere there are none. */
  readonly laps: readonly Route[];
  readonly all: readonly Route[];
}

function waysOf(walks: readonly Route[], laps = NO_ROUTES): Ways {
  return { walks, laps, all: laps.length > 0 ? [...walks, ...laps] : walks };
}

const NO_WAYS = waysOf(NO_ROUTES);

/** The holes of a board and the ways between them, whatever stands there. */
export class Board {
  readonly sides: number;
  readonly track: readonly Hole[];
  readonly camps: readonly Camp[];
  readonly corners: readonly Hole[];
  readonly centre: Hole | null;
  readonly size: number;

  private readonly drilled: Hole[] = [];
  /** V8 interns an object's keys, after which ids compare as pointers. A Map would compare their text. */
  private readonly byId = Object.create(null) as Record<HoleId, Hole | undefined>;
  private readonly knownJumps: (readonly HoleId[] | undefined)[] = [];
  private readonly knownWays: WaysTable = [];
  private readonly knownStraights: WaysTable = [];
  private readonly knownStarts: (readonly Route[] | undefined)[] = [];
  private readonly knownByCorners = new Map<number, Ways>();

  constructor(
    readonly shape: BoardShape,
    seats: number,
  ) {
    const { holesPerSide, entranceBeforeStart, marblesPerSeat, corner } = shape;
    this.sides = seats > 4 ? 6 : 4;
    this.track = range(this.sides * holesPerSide).map((number) =>
      this.drill({ kind: 'track', number }),
    );
    this.camps = range(seats).map((seat) => {
      const side = seats === 2 ? seat * 2 : seat;
      return {
        side,
        base: this.drill({ kind: 'base', seat }),
        start: this.trackHole(side * holesPerSide),
        entrance: this.trackHole(side * holesPerSide - entranceBeforeStart),
        home: range(marblesPerSeat).map((n) => this.drill({ kind: 'home', seat, number: n + 1 })),
      };
    });
    this.corners = this.track.filter((hole) => hole.index % holesPerSide === corner);
    this.centre = corner === undefined ? null : this.drill({ kind: 'centre' });
    this.size = this.drilled.length;
  }

  get holes(): Hole[] {
    return [...this.drilled];
  }

  find(id: HoleId): Hole | undefined {
    return this.byId[id];
  }

  hole(id: HoleId): Hole {
    const hole = this.byId[id];
    if (!hole) throw new RangeError(`This board has no hole ${id}`);
    return hole;
  }

  camp(seat: number): Camp {
    return this.camps[seat] ?? noItem(seat);
  }

  /**
   * Every way for a seat's marble to go exactly `steps` holes, backward if negative: none if it
   * would overshoot home, and two if its last step may turn into the centre.
   */
  walks(seat: number, from: Hole, steps: number): readonly Route[] {
    return this.ways(seat, from, steps).walks;
  }

  /** The ways to go on along the track, where `walks` would turn into home. Elsewhere there are none. */
  laps(seat: number, from: Hole, steps: number): readonly Route[] {
    return this.ways(seat, from, steps).laps;
  }

  /** The `walks` and the `laps` in one look-up. */
  ways(seat: number, from: Hole, steps: number): Ways {
    const known = (this.knownWays[slotOf(steps)] ??= new Array<undefined>(this.sides * this.size));
    return (known[seat * this.size + from.index] ??= this.findWays(seat, from, steps));
  }

  /** The path of a marble that jumps to a hole. */
  pathTo({ id, index }: Hole): readonly HoleId[] {
    return (this.knownJumps[index] ??= Object.freeze([id]));
  }

  /** The way along the track alone, backward if negative. There is none from off the track. */
  straight(from: Hole, steps: number): readonly Route[] {
    return this.straightWays(from, steps).walks;
  }

  /** How many steps along the track it is from a hole of the track to a seat's entrance. */
  stepsToEntrance(seat: number, from: Hole): number {
    const { length } = this.track;
    return (this.camp(seat).entrance.index - from.index + length) % length;
  }

  /** How many holes of a seat's home lie beyond one of them. They have the indexes that follow its own. */
  holesBeyond(seat: number, from: Hole): number {
    const { home } = this.camp(seat);
    return (home[0] ?? noItem(0)).index + home.length - 1 - from.index;
  }

  /** How many steps from corner to corner a seat's marble may take from a hole: as far as its last corner. */
  cornerStepsFrom(seat: number, from: Hole): number {
    const side = this.shape.hasStars ? this.corners.indexOf(from) : -1;
    return side < 0 ? 0 : (this.camp(seat).side - 1 - side + this.sides) % this.sides;
  }

  /** The routes of `steps` counts, of which the first `cornerSteps` go from corner to corner. */
  byCorners(seat: number, from: Hole, steps: number, cornerSteps: number): Ways {
    const { sides, corners } = this;
    const side = corners.indexOf(from);
    const key = ((steps * sides + cornerSteps) * sides + side) * sides + seat;
    let ways = this.knownByCorners.get(key);
    if (ways) return ways;
    const passed = range(cornerSteps).map((step) => nth(corners, (side + step + 1) % sides));
    const [turning, left] = [nth(passed, cornerSteps - 1), steps - cornerSteps];
    const after = (rest: Pick<Route, 'holes'>): Route =>
      routeThrough(from, [...passed, ...rest.holes], cornerSteps);
    const rest = left > 0 ? this.ways(seat, turning, left) : { walks: [{ holes: [] }], laps: [] };
    ways = waysOf(rest.walks.map(after), rest.laps.map(after));
    this.knownByCorners.set(key, ways);
    return ways;
  }

  /** Every way onto the track: from the base to the start, or from the centre to a corner. */
  entries(seat: number, from: Hole): readonly Route[] {
    if (from.kind === 'base')
      return (this.knownStarts[seat] ??= [routeThrough(from, [this.camp(seat).start])]);
    if (from.kind !== 'centre') return NO_ROUTES;
    return this.cornersFor(seat, -1).map((corner) => routeThrough(from, [corner]));
  }

  /** The corners that a seat may use. If it has one of its own, that is so many sides on from its side. */
  private cornersFor(seat: number, sidesOn: number): readonly Hole[] {
    if (!this.shape.hasOwnCorners) return this.corners;
    return [nth(this.corners, (this.camp(seat).side + sidesOn + this.sides) % this.sides)];
  }

  private findWays(seat: number, from: Hole, steps: number): Ways {
    const straight = this.straightWays(from, steps);
    if (steps < 0) return straight;
    const onward = this.withCentre(seat, from, straight);
    if (from.kind === 'track' && steps <= this.stepsToEntrance(seat, from)) return onward;
    return waysOf(this.homeward(seat, from, steps), onward.walks);
  }

  /** Every seat shares these, so that the routes in use are few enough for the processor's cache. */
  private straightWays(from: Hole, steps: number): Ways {
    if (from.kind !== 'track') return NO_WAYS;
    const holeAt = (step: number): Hole =>
      this.trackHole(from.index + Math.sign(steps) * (step + 1));
    const known = (this.knownStraights[slotOf(steps)] ??= new Array<undefined>(this.track.length));
    return (known[from.index] ??= waysOf([routeThrough(from, range(Math.abs(steps)).map(holeAt))]));
  }

  /** Adds the turn into the centre to a straight way whose last step leaves a corner. */
  private withCentre(seat: number, from: Hole, straight: Ways): Ways {
    const passed = straight.walks[0]?.holes.slice(0, -1);
    if (!passed || !this.centre || !this.cornersFor(seat, 0).includes(passed.at(-1) ?? from))
      return straight;
    return waysOf([...straight.walks, routeThrough(from, [...passed, this.centre])]);
  }

  private homeward(seat: number, from: Hole, steps: number): readonly Route[] {
    const holes: Hole[] = [];
    while (holes.length < steps) {
      const next = this.holeAfter(this.camp(seat), holes.at(-1) ?? from);
      if (!next) return NO_ROUTES;
      holes.push(next);
    }
    return [routeThrough(from, holes)];
  }

  private holeAfter(camp: Camp, hole: Hole): Hole | undefined {
    if (hole === camp.entrance) return camp.home[0];
    if (hole.kind === 'home') return camp.home[camp.home.indexOf(hole) + 1];
    return hole.kind === 'track' ? this.trackHole(hole.index + 1) : undefined;
  }

  private trackHole(number: number): Hole {
    return nth(this.track, (number + this.track.length) % this.track.length);
  }

  private drill(place: Place): Hole {
    const id = idOf(place);
    const hole = { id, index: this.drilled.length, kind: place.kind };
    this.drilled.push(hole);
    this.byId[id] = hole;
    return hole;
  }
}
