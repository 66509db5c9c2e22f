import { nth, range } from '../../lib/lists.js';
import { type Arm, armOf } from './arm.js';
import type { Board, Camp, Hole } from './board.js';
import type { HoleId, HoleKind } from './holes.js';
import { distance, MIDDLE, type Point, turned } from './points.js';

export interface HoleLayout extends Point {
  readonly id: HoleId;
  readonly kind: HoleKind;
  /** A hole that is both a start and an entrance is a `start`. */
  readonly role: 'start' | 'entrance' | 'corner' | null;
  readonly owner: number | null;
}

export interface SeatLayout {
  readonly seat: number;
  /** Degrees clockwise from the bottom of the board to this seat's arm. */
  readonly angle: number;
  readonly base: HoleId;
  readonly start: HoleId;
  readonly entrance: HoleId;
  readonly home: readonly HoleId[];
  /** Where to draw each marble while it is in the base. */
  readonly baseSpots: readonly Point[];
}

export interface Layout {
  readonly sides: number;
  /** A circle of this radius holds the whole board. */
  readonly radius: number;
  readonly holes: readonly HoleLayout[];
  readonly seats: readonly SeatLayout[];
  /** The corners between which marbles may step, clockwise. Without the option `stars` there are none. */
  readonly stars: readonly HoleId[];
}

const SPOT_OFFSET = 0.55;
const RING_RADIUS = 0.9;
/** From the ring of a base's spots to the nearest hole of the track. */
const BASE_CLEARANCE = 1.35;
/** A base that went further with the longest arms would only widen the board. */
const FURTHEST_BASE = 10.3;
const MARGIN = 1.2;

/** Places a board's holes as on the real ones: a cross for four sides, a star for six. */
export function layoutOf(board: Board): Layout {
  const { holesPerSide, marblesPerSeat } = board.shape;
  const wedge = 360 / board.sides;
  const arm = armOf(board);
  const spots = spotsFor(marblesPerSeat);
  const baseDistance = baseDistanceOf(arm, wedge, distance(MIDDLE, nth(spots, 0)));

  const inBase = (camp: Camp, { x, y }: Point): Point =>
    placed({ x, y: baseDistance + y }, (camp.side + 0.5) * wedge);
  const pointOf = (hole: Hole, camp: Camp | undefined): Point => {
    if (hole.kind === 'track') {
      const side = Math.floor(hole.index / holesPerSide);
      return placed(nth(arm.side, hole.index % holesPerSide), side * wedge);
    }
    if (!camp) return MIDDLE;
    if (hole.kind === 'base') return inBase(camp, MIDDLE);
    return placed(nth(arm.home, camp.home.indexOf(hole)), camp.side * wedge);
  };

  const holes = board.holes.map((hole): HoleLayout => {
    const camp = board.camps.find(({ base, start, entrance, home }) =>
      [base, start, entrance, ...home].includes(hole),
    );
    const owner = camp ? board.camps.indexOf(camp) : null;
    const role = roleOf(board, hole, camp);
    return { id: hole.id, kind: hole.kind, role, owner, ...pointOf(hole, camp) };
  });
  const seats = board.camps.map((camp, seat): SeatLayout => ({
    seat,
    angle: camp.side * wedge,
    base: camp.base.id,
    start: camp.start.id,
    entrance: camp.entrance.id,
    home: camp.home.map((hole) => hole.id),
    baseSpots: spots.map((spot) => inBase(camp, spot)),
  }));
  const points = [...holes, ...seats.flatMap((seat) => seat.baseSpots)];
  const radius = rounded(Math.max(...points.map(({ x, y }) => Math.hypot(x, y))) + MARGIN);
  const stars = board.shape.hasStars ? board.corners.map(({ id }) => id) : [];
  return { sides: board.sides, radius, holes, seats, stars };
}

function roleOf(board: Board, hole: Hole, camp: Camp | undefined): HoleLayout['role'] {
  if (hole === camp?.start) return 'start';
  if (hole === camp?.entrance) return 'entrance';
  return board.corners.includes(hole) ? 'corner' : null;
}

/** About the middle of a base: a square of four, or a ring of more. */
function spotsFor(marbles: number): Point[] {
  const offsets = [-SPOT_OFFSET, SPOT_OFFSET];
  if (marbles === 4) return offsets.flatMap((y) => offsets.map((x) => ({ x, y })));
  return range(marbles).map((spot) => turned({ x: 0, y: -RING_RADIUS }, (spot * 360) / marbles));
}

/** A base lies between two arms, near their ends, and further out where they leave it no room. */
function baseDistanceOf({ side, length }: Arm, wedge: number, ringRadius: number): number {
  const innerCorner = Math.min(...side.map((hole) => distance(MIDDLE, hole)));
  const isClear = (y: number): boolean =>
    side.every(
      (hole) => distance(hole, turned({ x: 0, y }, wedge / 2)) >= ringRadius + BASE_CLEARANCE,
    );
  let outward = Math.min(innerCorner + length * 0.9, FURTHEST_BASE);
  while (!isClear(outward)) outward += 0.1;
  return outward;
}

function placed(point: Point, degrees: number): Point {
  const { x, y } = turned(point, degrees);
  return { x: rounded(x), y: rounded(y) };
}

function rounded(value: number): number {
  // Adding 0 turns -0 into 0.
  return Math.round(value * 1000) / 1000 + 0;
}
