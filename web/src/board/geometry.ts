import type { Board, Point } from 'marbled/client';

const RIM = 1.15;
const ROUND_RIM = 0.3;
const MARBLE_RADIUS = 0.46;
const ORIGIN: Point = { x: 0, y: 0 };

/** A board turned so that one seat is nearest. Points are turned, not the picture, so text stays upright. */
export class Geometry {
  /** Half the width of the board. */
  readonly reach: number;
  readonly isSquare: boolean;
  private readonly points: Map<string, Point>;
  private readonly radians: number;

  constructor(
    readonly board: Board,
    nearest: number,
  ) {
    this.radians = (-(board.seats[nearest]?.angle ?? 0) * Math.PI) / 180;
    this.points = new Map(board.holes.map((hole) => [hole.id, this.turned(hole)]));
    this.isSquare = board.sides === 4;
    this.reach = this.isSquare
      ? Math.max(...board.holes.map(({ y }) => y)) + RIM
      : board.radius + ROUND_RIM;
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

  private turned({ x, y }: Point): Point {
    const [sin, cos] = [Math.sin(this.radians), Math.cos(this.radians)];
    return { x: x * cos - y * sin, y: x * sin + y * cos };
  }
}

export function at({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}
