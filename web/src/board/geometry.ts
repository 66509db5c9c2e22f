import type { Board, MovePart, Point } from 'marbled/client';
import { kindOfHole } from './holes.js';

const RIM = 1.15;
const ROUND_RIM = 0.3;
/** From the middle of a base to the edge of a round board, which leaves room for a name between them. */
const BASE_TO_EDGE = 3.3;
const MARBLE_RADIUS = 0.46;
/** Half the width of the closest view, and the room round what it shows, in holes. */
const [CLOSEST, CLOSE_MARGIN] = [4, 0.8];
const ORIGIN: Point = { x: 0, y: 0 };

/** A board turned so that one seat is nearest. Points are turned, not the picture, so text stays upright. */
export class Geometry {
  /** Half the width of the board. */
  readonly reach: number;
  readonly isSquare: boolean;
  /** In the order of play. */
  readonly track: readonly string[];
  private readonly points: Map<string, Point>;
  private readonly radians: number;

  constructor(
    readonly board: Board,
    nearest: number,
  ) {
    this.radians = (-(board.seats[nearest]?.angle ?? 0) * Math.PI) / 180;
    this.points = new Map(board.holes.map((hole) => [hole.id, this.turned(hole)]));
    this.track = board.holes.filter(({ kind }) => kind === 'track').map(({ id }) => id);
    this.isSquare = board.sides === 4;
    const bases = board.holes.filter(({ kind }) => kind === 'base');
    this.reach = this.isSquare
      ? Math.max(...board.holes.map(({ y }) => y)) + RIM
      : Math.max(
          board.radius + ROUND_RIM,
          ...bases.map(({ x, y }) => Math.hypot(x, y) + BASE_TO_EDGE),
        );
  }

  hole(id: string): Point {
    return this.points.get(id) ?? ORIGIN;
  }

  /** Where a marble is drawn in a hole. In its base, each has a spot of its own. */
  place(seat: number, marble: number, hole: string): Point {
    const camp = this.board.seats[seat];
    const spot = hole === camp?.base ? camp.baseSpots[marble] : undefined;
    return spot ? this.turned(spot) : this.hole(hole);
  }

  /** The `points` of a line through holes. */
  line(holes: readonly string[]): string {
    return holes.map((id) => `${this.hole(id).x},${this.hole(id).y}`).join(' ');
  }

  /** The same, for a line that sets out from the edge of a marble, so as not to cover it. */
  way(start: Point, path: readonly string[]): string {
    const next = this.hole(path[0] ?? '');
    const share = MARBLE_RADIUS / Math.hypot(next.x - start.x, next.y - start.y);
    return `${start.x + (next.x - start.x) * share},${start.y + (next.y - start.y) * share} ${this.line(path)}`;
  }

  /** A point so far outside the track from one of its holes. */
  beside(id: string, distance: number): Point | null {
    const index = this.track.indexOf(id);
    if (index < 0) return null;
    const [last, next] = [this.hole(this.along(id, -1)), this.hole(this.along(id, 1))];
    const share = distance / Math.hypot(next.x - last.x, next.y - last.y);
    const { x, y } = this.hole(id);
    return { x: x + (next.y - last.y) * share, y: y - (next.x - last.x) * share };
  }

  /** How far a point is inside the board's edge. */
  depthOf({ x, y }: Point): number {
    return this.reach - (this.isSquare ? Math.max(Math.abs(x), Math.abs(y)) : Math.hypot(x, y));
  }

  along(id: string, steps: number): string {
    return this.track.at((this.track.indexOf(id) + steps) % this.track.length) ?? id;
  }

  /** How many holes a marble goes: negative if backward, and null if it leaves its base. */
  stepsOf({ from, path }: MovePart): number | null {
    if (kindOfHole(from) === 'base') return null;
    return this.track.includes(from) && path[0] === this.along(from, -1)
      ? -path.length
      : path.length;
  }

  /** The CSS transform that fills the board's frame with some holes. Null if they need it all. */
  lensOn(holes: readonly string[]): string | null {
    if (holes.length === 0) return null;
    const points = holes.map((id) => this.hole(id));
    const extent = (axis: 'x' | 'y'): { middle: number; half: number } => {
      const all = points.map((point) => point[axis]);
      const [least, most] = [Math.min(...all), Math.max(...all)];
      return { middle: (least + most) / 2, half: (most - least) / 2 + CLOSE_MARGIN };
    };
    const [x, y] = [extent('x'), extent('y')];
    const scale = this.reach / Math.max(CLOSEST, x.half, y.half);
    return scale < 1.2 ? null : `scale(${scale}) translate(${-x.middle}px, ${-y.middle}px)`;
  }

  private turned({ x, y }: Point): Point {
    const [sin, cos] = [Math.sin(this.radians), Math.cos(this.radians)];
    return { x: x * cos - y * sin, y: x * sin + y * cos };
  }
}

export function at({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}
