/** The shape of one arm of a board. The others are the same arm, turned. */
import { nth, range } from '../../lib/lists.js';
import type { Board } from './board.js';
import { distance, MIDDLE, type Point, radians, turned } from './points.js';

/** The arm that points down, which is seat 0's. */
export interface Arm {
  /** The first side of the track, from its start. */
  readonly side: readonly Point[];
  readonly home: readonly Point[];
  /** How many steps its straight edges have. */
  readonly length: number;
}

interface Tip {
  /** The number of the track hole on the arm's axis, or a half if the axis runs between two. */
  readonly axis: number;
  /** How many steps lead across it. */
  readonly steps: number;
  readonly isRound: boolean;
}

/** Degrees by which each edge may lean outward. Leaning lengthens an arm, and shortens no step. */
const TAPERS = [0, 5, 10, 15, 20, 25, 30];

/** An arm with parallel edges, or else the least tapered one whose home stays out of the middle. */
export function armOf(board: Board): Arm {
  for (const taper of TAPERS) {
    const arm = taperedArm(board, taper);
    if (arm.home.every(({ y }) => y > 0.999)) return arm;
  }
  throw new RangeError('No arm has room for this home');
}

/**
 * A tip is flat, with the entrance in its middle, unless the corners that lead to a centre put the
 * entrance elsewhere. Then it is round, so that a home can leave any of its holes squarely.
 */
function tipOf({ shape: { holesPerSide, entranceBeforeStart, corner } }: Board): Tip {
  const axis = corner === undefined ? -entranceBeforeStart : corner - holesPerSide / 2;
  if (axis !== -entranceBeforeStart) return { axis, steps: 6 - (holesPerSide % 2), isRound: true };
  return { axis, steps: holesPerSide < 12 ? 2 : 4, isRound: false };
}

function taperedArm(board: Board, taper: number): Arm {
  const { holesPerSide, entranceBeforeStart, marblesPerSeat } = board.shape;
  const [tip, wedge, bend] = [tipOf(board), 360 / board.sides, 180 - 2 * taper];

  // The track turns right by `bend` round a tip, and left by all but a wedge of that between two.
  const turnAt = (hole: number): number => {
    const fromAxis = Math.min(hole - tip.axis, holesPerSide - (hole - tip.axis));
    const fromInnerCorner = holesPerSide / 2 - fromAxis;
    if (fromInnerCorner < 1) return (wedge - bend) / (fromInnerCorner === 0 ? 1 : 2);
    const share = tip.isRound ? bend / tip.steps : bend;
    if (fromAxis === tip.steps / 2) return share / 2;
    return tip.isRound && fromAxis < tip.steps / 2 ? share : 0;
  };
  const first = Math.ceil(tip.axis);
  const turns = range(holesPerSide).map((step) => turnAt(first + step));
  const track = aboutMiddle(walked(first - tip.axis, turns), wedge);
  const holeAt = (hole: number): Point => {
    const sides = Math.floor((hole - first) / holesPerSide);
    return turned(nth(track, hole - first - sides * holesPerSide), sides * wedge);
  };

  const entrance = holeAt(-entranceBeforeStart);
  const tipRadius = 0.5 / Math.sin(radians(bend / tip.steps / 2));
  const { x, y } = holeAt(first);
  const hub = tip.isRound ? { x: 0, y: y - Math.sqrt(tipRadius ** 2 - x ** 2) } : MIDDLE;
  return {
    side: range(holesPerSide).map(holeAt),
    home: lane(entrance, hub, marblesPerSeat),
    length: Math.floor((holesPerSide - tip.steps) / 2),
  };
}

/** Steps of 1, with a turn before each, of a track that has crossed the axis squarely and leftward. */
function walked(pastAxis: number, turns: readonly number[]): Point[] {
  const points: Point[] = [{ x: -pastAxis, y: 0 }];
  let heading = pastAxis === 0 ? -nth(turns, 0) / 2 : 0;
  for (const [index, turn] of turns.entries()) {
    heading += turn;
    const [here, step] = [nth(points, index), turned({ x: -1, y: 0 }, heading)];
    points.push({ x: here.x + step.x, y: here.y + step.y });
  }
  return points;
}

/** Slides a side along the axis to where a turn by `wedge` takes its first hole to the next side's. */
function aboutMiddle(side: readonly Point[], wedge: number): Point[] {
  const [first, next] = [nth(side, 0), nth(side, side.length - 1)];
  const slide = (turned(first, wedge).x - next.x) / Math.sin(radians(wedge));
  return side.map(({ x, y }) => ({ x, y: y + slide }));
}

/** Steps of 1 towards `hub`, which is on the axis, and from there along the axis. */
function lane(from: Point, hub: Point, steps: number): Point[] {
  if (steps === 0) return [];
  const left = distance(from, hub);
  const next =
    left >= 1 && from.y >= hub.y - 0.001
      ? { x: from.x - from.x / left, y: from.y + (hub.y - from.y) / left }
      : { x: 0, y: from.y - Math.sqrt(1 - from.x ** 2) };
  return [next, ...lane(next, hub, steps - 1)];
}
