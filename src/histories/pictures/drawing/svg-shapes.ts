/** Shapes that are placed in the layout's units. */
import type { Point } from '../../../engine/index.js';
import { type Attributes, element } from './svg.js';

/** Pixels between neighbouring holes, before a board is scaled to its picture. */
export const UNIT = 32;

export function disc({ x, y }: Point, radius: number, paint: Attributes): string {
  return element('circle', { cx: x * UNIT, cy: y * UNIT, r: radius * UNIT, ...paint });
}

export function square({ x, y }: Point, side: number, paint: Attributes): string {
  const corner = { x: (x - side / 2) * UNIT, y: (y - side / 2) * UNIT };
  return element('rect', { ...corner, width: side * UNIT, height: side * UNIT, rx: 3, ...paint });
}

export function line(points: readonly Point[], width: number, paint: Attributes): string {
  return element('polyline', {
    points: pointList(points),
    fill: 'none',
    'stroke-width': width * UNIT,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    ...paint,
  });
}

export function polygon(points: readonly Point[], paint: Attributes): string {
  return element('polygon', { points: pointList(points), ...paint });
}

function pointList(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${(x * UNIT).toFixed(1)},${(y * UNIT).toFixed(1)}`).join(' ');
}
