import type { Point } from 'marbled/client';
import type { JSX } from 'preact';
import type { Geometry } from './geometry.js';

const OFFSET = 0.85;
/** How near an arrow may come to the middle of a base or of a hole, and to the edge. */
const CLEARANCE = { base: 1.85, hole: 0.8, edge: 0.55 };

/** An arrow that shows the way of play, beside the first stretch after a start that has room for it. */
export function Direction({ geometry, start }: { geometry: Geometry; start: string }): JSX.Element {
  const arrows = Array.from({ length: geometry.track.length / geometry.board.sides }, (_, step) =>
    arrowBeside(geometry, geometry.along(start, step)),
  );
  const rooms = arrows.map((points) => Math.min(0, ...points.map((it) => roomAt(geometry, it))));
  const points = arrows[rooms.indexOf(Math.max(...rooms))] ?? [];
  return (
    <polyline
      class="direction"
      points={points.map(({ x, y }) => `${x},${y}`).join(' ')}
      marker-end="url(#arrow)"
    />
  );
}

/** Its tail, middle and head. */
function arrowBeside(geometry: Geometry, hole: string): Point[] {
  const middle = geometry.beside(hole, OFFSET) ?? geometry.hole(hole);
  const [last, next] = [
    geometry.hole(geometry.along(hole, -1)),
    geometry.hole(geometry.along(hole, 1)),
  ];
  const isStraight = distance(last, next) > 1.95 * distance(last, geometry.hole(hole));
  // At a bend it is laid on the track itself, where it has no room and so is never chosen.
  const { x, y } = isStraight ? middle : geometry.hole(hole);
  return [-0.4, 0, 0.4].map((share) => ({
    x: x + (next.x - last.x) * share,
    y: y + (next.y - last.y) * share,
  }));
}

/** Negative where a point is too near something. */
function roomAt(geometry: Geometry, point: Point): number {
  const gaps = geometry.board.holes.map(
    ({ id, kind }) =>
      distance(geometry.hole(id), point) - CLEARANCE[kind === 'base' ? kind : 'hole'],
  );
  return Math.min(geometry.depthOf(point) - CLEARANCE.edge, ...gaps);
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
