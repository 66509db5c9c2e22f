/** Marbles, and the marks of the last move. */
import { parseHole, type Point } from '../../../engine/index.js';
import { nth, range } from '../../../lib/lists.js';
import type { PlacedMarble, Trail } from './scene.js';
import { styleOf } from './seat-styles.js';
import { disc, line, polygon, UNIT } from './svg-shapes.js';
import { INK, text } from './svg-text.js';
import { element } from './svg.js';

/** The number by which the narrator names a hole. A base and the centre have none. */
export function labelOf(hole: string): string | null {
  const place = parseHole(hole);
  return place && 'number' in place ? String(place.number) : null;
}

export function numeral(digits: string, { x, y }: Point, fill: string, scale = 1): string {
  const size = (digits.length > 2 ? 13.5 : 18) * scale;
  const type = { size, fill, isBold: true, isCentred: true };
  return text(digits, x * UNIT, y * UNIT + size * 0.36, type);
}

/**
 * A marble bears its seat's number, so that colour is never the only sign of whose it is. Given its
 * `hole`, it bears that number instead, and on the track has the seat's on a tag.
 */
export function marble(seat: number, at: Point, hole: string | null = null): string {
  const label = hole && labelOf(hole);
  const { fill, ink } = styleOf(seat);
  const radius = label ? 0.5 : 0.43;
  const tag = { x: at.x + 0.43, y: at.y - 0.43 };
  return element(
    'g',
    { 'data-seat': seat },
    disc({ x: at.x + 0.03, y: at.y + 0.06 }, radius, { 'fill-opacity': 0.3 }),
    disc(at, radius, { fill, stroke: INK, 'stroke-width': label ? 2 : 1 }),
    disc(at, radius, { fill: 'url(#gloss)' }),
    numeral(label ?? String(seat), at, ink),
    ...(hole && parseHole(hole)?.kind === 'track'
      ? [disc(tag, 0.2, { fill: INK }), numeral(String(seat), tag, '#fff', 0.55)]
      : []),
  );
}

/** In the colour of the seat that played: a band under the holes passed, or dashes for a leap. */
export function trail({ points, isLeap, by }: Trail, isLabelled: boolean): string {
  const width = isLeap ? 0.13 : isLabelled ? 1.12 : 0.5;
  const dashes = isLeap && { 'stroke-dasharray': '7 9' };
  return element(
    'g',
    { 'data-mark': isLeap ? 'leap' : 'trail' },
    line(points, width + 0.1, { stroke: isLeap ? '#fff' : INK }),
    line(points, width, { stroke: styleOf(by).fill, ...dashes }),
  );
}

/** A ring round the hole that a marble left. */
export function origin({ points }: Trail): string {
  const ring = { fill: 'none', 'stroke-width': 3 };
  return [
    disc(nth(points, 0), 0.54, { ...ring, stroke: '#fff' }),
    disc(nth(points, 0), 0.54, { ...ring, stroke: INK, 'stroke-dasharray': '5 4' }),
  ].join('');
}

export function halo(marble: PlacedMarble): string {
  return disc(marble, 0.62, { fill: '#fff', stroke: INK, 'stroke-width': 2.5 });
}

export function burst({ x, y }: Point): string {
  const spikes = range(20).map((index): Point => {
    const [angle, reach] = [(index * Math.PI) / 10, index % 2 === 0 ? 1 : 0.62];
    return { x: x + reach * Math.sin(angle), y: y + reach * Math.cos(angle) };
  });
  return polygon(spikes, { 'data-mark': 'capture', fill: '#ff8a1f', stroke: INK });
}
