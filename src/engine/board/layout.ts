import type { Board, Camp, Hole, HoleId, HoleKind } from './board.js';

/** Neighbouring holes are 1 apart. The middle of the board is 0, 0, and y grows downward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface HoleLayout extends Point {
  readonly id: HoleId;
  readonly kind: HoleKind;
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
  /** Where to draw each of the four marbles while it is in the base. */
  readonly baseSpots: readonly Point[];
}

export interface Layout {
  readonly sides: number;
  /** A circle of this radius holds the whole board. */
  readonly radius: number;
  readonly holes: readonly HoleLayout[];
  readonly seats: readonly SeatLayout[];
}

/** An arm is five holes across its tip, with the home running down its middle. */
const HALF_WIDTH = 2;
const SPOT_OFFSET = 0.55;
const MARGIN = 1.2;

/** Places a board's holes as on the real ones: a cross for four sides, a star for six. */
export function layoutOf(board: Board): Layout {
  const { holesPerSide } = board.shape;
  const wedge = 360 / board.sides;
  const armLength = holesPerSide / 2 - HALF_WIDTH;
  const armRoot = HALF_WIDTH / Math.tan(Math.PI / board.sides);
  const armTip = armRoot + armLength;
  const baseDistance = Math.hypot(HALF_WIDTH, armRoot) + armLength * 0.9;

  // A side runs in along its own arm, out along the next, and across that one's tip.
  const onTrack = (number: number): Point => {
    const angle = Math.floor(number / holesPerSide) * wedge;
    const step = number % holesPerSide;
    if (step <= armLength) return turned(-HALF_WIDTH, armTip - step, angle);
    const across = Math.max(0, step - 2 * armLength);
    return turned(HALF_WIDTH - across, armRoot + step - armLength - across, angle + wedge);
  };
  const inBase = (camp: Camp, x: number, y: number): Point =>
    turned(x, baseDistance + y, (camp.side + 0.5) * wedge);
  const pointOf = (hole: Hole, camp: Camp | undefined): Point => {
    if (hole.kind === 'track') return onTrack(hole.index);
    if (!camp) return { x: 0, y: 0 };
    if (hole.kind === 'base') return inBase(camp, 0, 0);
    return turned(0, armTip - 1 - camp.home.indexOf(hole), camp.side * wedge);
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
    baseSpots: [-SPOT_OFFSET, SPOT_OFFSET].flatMap((y) =>
      [-SPOT_OFFSET, SPOT_OFFSET].map((x) => inBase(camp, x, y)),
    ),
  }));
  const points = [...holes, ...seats.flatMap((seat) => seat.baseSpots)];
  const radius = rounded(Math.max(...points.map(({ x, y }) => Math.hypot(x, y))) + MARGIN);
  return { sides: board.sides, radius, holes, seats };
}

function roleOf(board: Board, hole: Hole, camp: Camp | undefined): HoleLayout['role'] {
  if (hole === camp?.start) return 'start';
  if (hole === camp?.entrance) return 'entrance';
  return board.corners.includes(hole) ? 'corner' : null;
}

function turned(x: number, y: number, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: rounded(x * cos - y * sin), y: rounded(x * sin + y * cos) };
}

function rounded(value: number): number {
  // Adding 0 turns -0 into 0.
  return Math.round(value * 1000) / 1000 + 0;
}
