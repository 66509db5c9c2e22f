import { nth, range } from '../../lib/lists.js';

/** A hole in notation: `t12` on the track, `h2.1` in a home, `b2` a base, `c` the centre. */
export type HoleId = string;
export type HoleKind = 'track' | 'home' | 'base' | 'centre';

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
}

export interface BoardShape {
  readonly holesPerSide: number;
  readonly entranceBeforeStart: number;
  readonly marblesPerSeat: number;
  /** The hole of each side that adjoins the centre, on a board that has one. */
  readonly corner?: number;
  /** A seat enters the centre only from its own side's corner, and leaves to that of the side before. */
  readonly hasOwnCorners?: boolean;
}

export function baseOf(seat: number): HoleId {
  return `b${seat}`;
}

export function isHome(hole: HoleId): boolean {
  return hole.startsWith('h');
}

export function routeThrough(holes: readonly Hole[]): Route {
  const path = Object.freeze(holes.map((hole) => hole.id));
  return { holes, path, end: nth(holes, holes.length - 1) };
}

/** At `seat * size + hole`, and then by steps. Filled as routes are asked for. */
type RouteTable = (Map<number, readonly Route[]> | undefined)[];

/** The holes of a board and the ways between them, whatever stands there. */
export class Board {
  readonly sides: number;
  readonly track: readonly Hole[];
  readonly camps: readonly Camp[];
  readonly corners: readonly Hole[];
  readonly centre: Hole | null;

  private readonly byId = new Map<HoleId, Hole>();
  private readonly knownWalks: RouteTable;
  private readonly knownLaps: RouteTable;

  constructor(
    readonly shape: BoardShape,
    seats: number,
  ) {
    const { holesPerSide, entranceBeforeStart, marblesPerSeat, corner } = shape;
    this.sides = seats > 4 ? 6 : 4;
    this.track = range(this.sides * holesPerSide).map((n) => this.drill(`t${n}`, 'track'));
    this.camps = range(seats).map((seat) => {
      const side = seats === 2 ? seat * 2 : seat;
      return {
        side,
        base: this.drill(baseOf(seat), 'base'),
        start: this.trackHole(side * holesPerSide),
        entrance: this.trackHole(side * holesPerSide - entranceBeforeStart),
        home: range(marblesPerSeat).map((n) => this.drill(`h${seat}.${n + 1}`, 'home')),
      };
    });
    this.corners = this.track.filter((hole) => hole.index % holesPerSide === corner);
    this.centre = corner === undefined ? null : this.drill('c', 'centre');
    this.knownWalks = new Array<undefined>(seats * this.size);
    this.knownLaps = new Array<undefined>(seats * this.size);
  }

  get size(): number {
    return this.byId.size;
  }

  get holes(): Hole[] {
    return [...this.byId.values()];
  }

  find(id: HoleId): Hole | undefined {
    return this.byId.get(id);
  }

  hole(id: HoleId): Hole {
    const hole = this.byId.get(id);
    if (!hole) throw new RangeError(`This board has no hole ${id}`);
    return hole;
  }

  camp(seat: number): Camp {
    return nth(this.camps, seat);
  }

  /**
   * Every way for a seat's marble to go exactly `steps` holes, backward if negative: none if it
   * would overshoot home, and two if its last step may turn into the centre.
   */
  walks(seat: number, from: Hole, steps: number): readonly Route[] {
    const known = (this.knownWalks[seat * this.size + from.index] ??= new Map<number, Route[]>());
    let routes = known.get(steps);
    if (!routes) {
      routes = steps < 0 ? this.backward(from, -steps) : this.forward(seat, from, steps, false);
      known.set(steps, routes);
    }
    return routes;
  }

  /** The ways to go on along the track, where `walks` would turn into home. Elsewhere there are none. */
  laps(seat: number, from: Hole, steps: number): readonly Route[] {
    const known = (this.knownLaps[seat * this.size + from.index] ??= new Map<number, Route[]>());
    let routes = known.get(steps);
    if (!routes) {
      const { entrance } = this.camp(seat);
      const passes =
        from.kind === 'track' && steps > this.trackHole(entrance.index - from.index).index;
      routes = passes ? this.forward(seat, from, steps, true) : [];
      known.set(steps, routes);
    }
    return routes;
  }

  /** Every way onto the track: from the base to the start, or from the centre to a corner. */
  entries(seat: number, from: Hole): readonly Route[] {
    if (from.kind === 'base') return [routeThrough([this.camp(seat).start])];
    if (from.kind !== 'centre') return [];
    return this.cornersFor(seat, -1).map((corner) => routeThrough([corner]));
  }

  /** The corners that a seat may use. If it has one of its own, that is so many sides on from its side. */
  private cornersFor(seat: number, sidesOn: number): readonly Hole[] {
    if (!this.shape.hasOwnCorners) return this.corners;
    return [nth(this.corners, (this.camp(seat).side + sidesOn + this.sides) % this.sides)];
  }

  private forward(seat: number, from: Hole, steps: number, isLap: boolean): Route[] {
    const holes: Hole[] = [];
    let left = from;
    for (let here = from; holes.length < steps;) {
      const next = isLap ? this.trackHole(here.index + 1) : this.holeAfter(this.camp(seat), here);
      if (!next) return [];
      holes.push(next);
      [left, here] = [here, next];
    }
    return this.centre && this.cornersFor(seat, 0).includes(left)
      ? [routeThrough(holes), routeThrough([...holes.slice(0, -1), this.centre])]
      : [routeThrough(holes)];
  }

  private backward(from: Hole, steps: number): Route[] {
    if (from.kind !== 'track') return [];
    return [routeThrough(range(steps).map((step) => this.trackHole(from.index - step - 1)))];
  }

  private holeAfter(camp: Camp, hole: Hole): Hole | undefined {
    if (hole === camp.entrance) return camp.home[0];
    if (hole.kind === 'home') return camp.home[camp.home.indexOf(hole) + 1];
    return hole.kind === 'track' ? this.trackHole(hole.index + 1) : undefined;
  }

  private trackHole(number: number): Hole {
    return nth(this.track, (number + this.track.length) % this.track.length);
  }

  private drill(id: HoleId, kind: HoleKind): Hole {
    const hole = { id, index: this.byId.size, kind };
    this.byId.set(id, hole);
    return hole;
  }
}
