import type { HoleLayout, Layout, Point, SeatLayout } from '../../../engine/index.js';
import { nth } from '../../../lib/lists.js';
import type { Plan } from './scene.js';
import { styleOf } from './seat-styles.js';
import { element } from './svg.js';

/** Pixels between neighbouring holes. */
export const UNIT = 32;
export const INK = '#3a2410';
export const PAPER = '#fbf6ea';
const HOLE = '#6b4522';
const MARBLE_RADIUS = 0.42 * UNIT;
const LINE = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };

export const GRADIENTS: string = element(
  'defs',
  {},
  element(
    'radialGradient',
    { id: 'wood', r: 0.7 },
    element('stop', { offset: 0, 'stop-color': '#ebcd9b' }),
    element('stop', { offset: 1, 'stop-color': '#cb9d5f' }),
  ),
  element(
    'radialGradient',
    { id: 'gloss', cx: 0.35, cy: 0.28, r: 0.8 },
    element('stop', { offset: 0, 'stop-color': '#fff', 'stop-opacity': 0.55 }),
    element('stop', { offset: 0.4, 'stop-color': '#fff', 'stop-opacity': 0 }),
    element('stop', { offset: 1, 'stop-color': '#000', 'stop-opacity': 0.3 }),
  ),
);

/** The board with its marbles and the last move, drawn around 0, 0. */
export function boardShapes({ layout, marbles, trails, captures }: Plan): string[] {
  const track = pointList(layout.holes.filter(({ kind }) => kind === 'track'));
  const rim = { fill: 'url(#wood)', stroke: '#8a5a2b', 'stroke-width': 6 };
  return [
    disc({ x: 0, y: 0 }, layout.radius * UNIT, rim),
    element('polygon', { points: track, ...LINE, stroke: '#a87840', 'stroke-width': UNIT + 3 }),
    element('polygon', { points: track, ...LINE, stroke: '#f6e6c4', 'stroke-width': UNIT }),
    ...shortCuts(layout),
    ...layout.seats.flatMap((seat) => camp(layout, seat)),
    ...layout.holes.filter(({ kind }) => kind !== 'base').flatMap(drilled),
    ...trails.map(trail),
    ...captures.map(burst),
    ...marbles.filter(({ hasMoved }) => hasMoved).map(halo),
    ...marbles.map((each) => marble(each.seat, each.x * UNIT, each.y * UNIT)),
  ];
}

/** A marble bears its seat's number, so that colour is never the only sign of whose it is. */
export function marble(seat: number, x: number, y: number): string {
  const { fill, ink } = styleOf(seat);
  const circle = { cx: x, cy: y, r: MARBLE_RADIUS };
  const numeral = { 'text-anchor': 'middle', 'font-size': 16, 'font-weight': 'bold' };
  return element(
    'g',
    { 'data-seat': seat },
    element('circle', { ...circle, cx: x + 1, cy: y + 2, opacity: 0.3 }),
    element('circle', { ...circle, fill, stroke: INK }),
    element('circle', { ...circle, fill: 'url(#gloss)' }),
    element('text', { x, y: y + 5.5, fill: ink, ...numeral }, String(seat)),
  );
}

function shortCuts({ holes }: Layout): string[] {
  const dashes = { ...LINE, stroke: HOLE, 'stroke-width': 2, 'stroke-dasharray': '1 7' };
  return holes
    .filter(({ role }) => role === 'corner')
    .map((corner) =>
      element('polyline', { points: pointList([corner, { x: 0, y: 0 }]), ...dashes }),
    );
}

function camp({ holes }: Layout, { seat, base, entrance, home, baseSpots }: SeatLayout): string[] {
  const { fill } = styleOf(seat);
  const at = (id: string): Point =>
    nth(
      holes.filter((hole) => hole.id === id),
      0,
    );
  const lane = { ...LINE, stroke: fill, 'stroke-width': 0.86 * UNIT, opacity: 0.6 };
  const dish = { fill, 'fill-opacity': 0.35, stroke: fill, 'stroke-width': 3 };
  return [
    element('polyline', { points: pointList([entrance, ...home].map(at)), ...lane }),
    disc(at(base), 1.4 * UNIT, { fill: PAPER }),
    disc(at(base), 1.4 * UNIT, dish),
    ...baseSpots.map((spot) => disc(spot, 0.2 * UNIT, { fill: HOLE })),
  ];
}

function drilled(hole: HoleLayout): string[] {
  const pit = disc(hole, 0.2 * UNIT, { fill: HOLE });
  if (hole.role === 'start' && hole.owner !== null) {
    return [disc(hole, 0.47 * UNIT, { fill: styleOf(hole.owner).fill, 'fill-opacity': 0.75 }), pit];
  }
  if (hole.role !== 'corner' && hole.kind !== 'centre') return [pit];
  return [disc(hole, 0.38 * UNIT, { fill: '#f6e6c4', stroke: HOLE, 'stroke-width': 2 }), pit];
}

function trail(points: readonly Point[]): string {
  const line = { points: pointList(points), ...LINE };
  const left = { fill: PAPER, stroke: INK, 'stroke-width': 2.5, 'stroke-dasharray': '4 3' };
  return element(
    'g',
    { 'data-mark': 'trail' },
    element('polyline', { ...line, stroke: '#fff', 'stroke-width': 14 }),
    element('polyline', { ...line, stroke: INK, 'stroke-width': 4 }),
    disc(nth(points, 0), 0.33 * UNIT, left),
  );
}

function halo(point: Point): string {
  return disc(point, 0.56 * UNIT, { fill: '#fff', stroke: INK, 'stroke-width': 2.5 });
}

function burst({ x, y }: Point): string {
  const spikes = Array.from({ length: 20 }, (_, index): Point => {
    const [angle, reach] = [(index * Math.PI) / 10, index % 2 === 0 ? 0.95 : 0.55];
    return { x: x + reach * Math.sin(angle), y: y + reach * Math.cos(angle) };
  });
  const points = pointList(spikes);
  return element('polygon', { 'data-mark': 'capture', points, fill: '#ff8a1f', stroke: INK });
}

function disc({ x, y }: Point, r: number, paint: Record<string, string | number>): string {
  return element('circle', { cx: x * UNIT, cy: y * UNIT, r, ...paint });
}

function pointList(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${(x * UNIT).toFixed(1)},${(y * UNIT).toFixed(1)}`).join(' ');
}
