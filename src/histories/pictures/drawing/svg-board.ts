import { MIDDLE, turned } from '../../../engine/board/points.js';
import type { HoleLayout, Layout, Point, SeatLayout } from '../../../engine/index.js';
import { nth, range } from '../../../lib/lists.js';
import type { Plan } from './scene.js';
import { styleOf } from './seat-styles.js';
import { burst, halo, labelOf, marble, numeral, origin, trail } from './svg-marbles.js';
import { disc, line, polygon, square } from './svg-shapes.js';
import { INK, PAPER } from './svg-text.js';
import { element } from './svg.js';

/** Flat, since a gradient makes a PNG half as large again. */
const WOOD = '#e0bc84';
const HOLE = '#6b4522';
const LABEL = '#fffdf7';
const TRACK = '#f6e6c4';
const STAR = '#c08a4a';
/** How far the wood reaches beyond the layout's radius. */
export const RIM = 0.25;

export const GRADIENTS: string = element(
  'defs',
  {},
  element(
    'radialGradient',
    { id: 'gloss', cx: 0.35, cy: 0.28, r: 0.8 },
    element('stop', { offset: 0, 'stop-color': '#fff', 'stop-opacity': 0.55 }),
    element('stop', { offset: 0.4, 'stop-color': '#fff', 'stop-opacity': 0 }),
    element('stop', { offset: 1, 'stop-color': '#000', 'stop-opacity': 0.3 }),
  ),
);

/** The board with its marbles and the last move, drawn around 0, 0. No mark hides a label. */
export function boardShapes(plan: Plan, isLabelled: boolean): string[] {
  const { layout, marbles, trails, captures } = plan;
  const track = layout.holes.filter(({ kind }) => kind === 'track');
  const loop = [...track, nth(track, 0)];
  const isEmpty = ({ id, kind }: HoleLayout): boolean =>
    kind !== 'base' && !marbles.some(({ hole }) => hole === id);
  const holes = layout.holes.filter(isEmpty);
  return [
    disc(MIDDLE, layout.radius + RIM, { fill: WOOD, stroke: '#8a5a2b', 'stroke-width': 6 }),
    ...arrows(layout),
    line(loop, 1.1, { stroke: '#a87840' }),
    line(loop, 1, { stroke: TRACK }),
    ...shortCuts(layout),
    ...starRing(layout),
    ...layout.seats.flatMap((seat) => camp(layout, seat)),
    ...trails.map((each) => trail(each, isLabelled)),
    ...captures.map(burst),
    ...marbles.filter(({ hasMoved }) => hasMoved).map(halo),
    ...holes.flatMap(isLabelled ? labelled : drilled),
    ...trails.map(origin),
    ...marbles.map((each) => marble(each.seat, each, isLabelled ? each.hole : null)),
  ];
}

/** The direction of play, on the rim between each arm and the base that follows it. */
function arrows({ sides, radius }: Layout): string[] {
  const y = radius - 0.35;
  const halfSpan = 55 / radius;
  return range(sides).map((side) => {
    const middle = ((side + 0.25) * 360) / sides;
    const arc = range(5).map((n) => turned({ x: 0, y }, middle + (n / 2 - 1) * halfSpan));
    const head = [
      { x: 0, y: y - 0.26 },
      { x: -0.55, y },
      { x: 0, y: y + 0.26 },
    ].map((point) => turned(point, middle + halfSpan));
    const shapes = [line(arc, 0.12, { stroke: HOLE }), polygon(head, { fill: HOLE })];
    return element('g', { 'data-mark': 'direction' }, ...shapes);
  });
}

function shortCuts({ holes }: Layout): string[] {
  return holes
    .filter(({ role }) => role === 'corner')
    .map((corner) => line([corner, MIDDLE], 0.07, { stroke: HOLE, 'stroke-dasharray': '1 7' }));
}

/** The way from corner to corner, and a star under each. */
function starRing({ holes, stars }: Layout): string[] {
  const corners = holes.filter(({ id }) => stars.includes(id));
  if (corners.length === 0) return [];
  const star = ({ x, y }: Point): Point[] =>
    range(10).map((point) => {
      const tip = turned({ x: 0, y: point % 2 === 0 ? -0.85 : -0.42 }, point * 36);
      return { x: x + tip.x, y: y + tip.y };
    });
  return [
    line([...corners, nth(corners, 0)], 0.12, { 'data-mark': 'stars', stroke: HOLE }),
    ...corners.map((corner) => polygon(star(corner), { fill: STAR, stroke: HOLE })),
  ];
}

function camp({ holes }: Layout, places: SeatLayout): string[] {
  const { seat, base, start, entrance, home, baseSpots } = places;
  const { fill } = styleOf(seat);
  const at = (id: string): Point =>
    nth(
      holes.filter((hole) => hole.id === id),
      0,
    );
  const dish = baseSpots.length > 4 ? 1.52 : 1.4;
  return [
    line([entrance, ...home].map(at), 0.9, { stroke: fill, 'stroke-opacity': 0.55 }),
    disc(at(start), 0.5, { fill, 'fill-opacity': 0.3, stroke: fill, 'stroke-width': 5 }),
    disc(at(base), dish, { fill: PAPER }),
    disc(at(base), dish, { fill, 'fill-opacity': 0.35, stroke: fill, 'stroke-width': 3 }),
    ...baseSpots.map((spot) => disc(spot, 0.2, { fill: HOLE })),
  ];
}

function drilled(hole: HoleLayout): string[] {
  const pit = disc(hole, 0.2, { fill: HOLE });
  if (hole.role !== 'corner' && hole.kind !== 'centre') return [pit];
  return [disc(hole, 0.38, { fill: TRACK, stroke: HOLE, 'stroke-width': 2 }), pit];
}

/** A home hole is a square in its seat's colour, so that it is not taken for the track's of that number. */
function labelled(hole: HoleLayout): string[] {
  const label = labelOf(hole.id);
  if (label === null) return drilled(hole);
  const edge = hole.role === 'corner' && { stroke: HOLE, 'stroke-width': 2.5 };
  const ground =
    hole.kind === 'home' && hole.owner !== null
      ? square(hole, 0.76, { fill: LABEL, stroke: styleOf(hole.owner).fill, 'stroke-width': 4 })
      : disc(hole, 0.45, { fill: LABEL, ...edge });
  return [ground, numeral(label, hole, INK, 0.94)];
}
