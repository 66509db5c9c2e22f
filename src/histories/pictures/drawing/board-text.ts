import {
  type HoleLayout,
  type Layout,
  layoutOf,
  type Point,
  rulesOf,
  titleOf,
} from '../../../engine/index.js';
import { nth, range } from '../../../lib/lists.js';
import { nameOf, plainText, shortened } from './plain-text.js';
import { notesOn, type Plan, planOf, type Scene } from './scene.js';
import { styleOf } from './seat-styles.js';

/** A character on the board, with the terminal's code for its colour. */
interface Mark extends Point {
  readonly glyph: string;
  readonly paint: string | null;
  /** Columns to the right of the point. */
  readonly shift?: number;
}

/** Columns and rows to a hole. */
type Scale = readonly [across: number, down: number];

const LONGEST_NAME = 24;
const KEY = 'S start  o home  _ base  [ ] moved  * its path  x captured';
const CENTRE_KEY = '+ corner  @ centre';
const STARS_KEY = '+ corner, one step from the next corner  @ centre';

/** The board and its legend as lines for a terminal. Marbles show as their seats' numbers. */
export function boardText(scene: Scene, { colour }: { colour: boolean }): string {
  const { view, names } = scene;
  const layout = layoutOf(rulesOf(view).board);
  const scale = scaleFor(layout);
  const plan = planOf(scene, withUprightBases(layout, scale));
  const painted = (text: string, paint: string | null): string =>
    colour && paint ? `\x1b[${paint}m${text}\x1b[0m` : text;
  const legend = range(view.ruleset.seats).map((seat) => {
    const name = shortened(nameOf(names, seat), LONGEST_NAME);
    const pointer = view.awaited.includes(seat) ? '>' : ' ';
    const notes = plainText(notesOn(scene, seat, view.hands[seat]?.join(' ')));
    return `${pointer} ${painted(String(seat), marblePaint(seat))} ${name}: ${notes}`;
  });
  const rows = gridOf(marksOf(plan), scale).map((row) =>
    Array.from(row, (mark) => (mark ? painted(mark.glyph, mark.paint) : ' ')).join(''),
  );
  const hasCentre = plan.layout.holes.some(({ kind }) => kind === 'centre');
  const key = hasCentre ? [KEY, layout.stars.length > 0 ? STARS_KEY : CENTRE_KEY] : [KEY];
  return [
    titleOf(view.ruleset, scene.words),
    '',
    ...rows,
    '',
    ...legend,
    '',
    ...key.map((line) => painted(line, '2')),
  ].join('\n');
}

/** A star's arms slant by half a hole, so it needs twice the rows. So does a cross with curves. */
function scaleFor({ sides, holes }: Layout): Scale {
  if (sides > 4) return [2 * Math.sqrt(3), 2];
  const isOnGrid = ({ kind, x, y }: HoleLayout): boolean =>
    kind === 'base' || (Number.isInteger(x) && Number.isInteger(y));
  return holes.every(isOnGrid) ? [2, 1] : [3.4, 2];
}

/** A base that is turned with its arm rounds to a scatter, so each is set out in two rows. */
function withUprightBases(layout: Layout, [across, down]: Scale): Layout {
  const seats = layout.seats.map((seat) => {
    const middle = nth(
      layout.holes.filter(({ id }) => id === seat.base),
      0,
    );
    const [column, row] = [nearest(middle.x * across), Math.floor(middle.y * down)];
    const upper = seat.baseSpots.length > 4 ? [-2, 0, 2] : [-1, 1];
    const baseSpots = [upper, [-1, 1]].flatMap((shifts, line) =>
      shifts.map((shift) => ({ x: (column + shift) / across, y: (row + line) / down })),
    );
    return { ...seat, baseSpots };
  });
  return { ...layout, seats };
}

/** From the lowest to the topmost. */
function marksOf({ layout, marbles, trails, captures }: Plan): Mark[] {
  const bold = (point: Point, glyph: string, shift = 0): Mark => ({
    ...point,
    glyph,
    paint: '1',
    shift,
  });
  return [
    ...layout.holes.filter(({ kind }) => kind !== 'base').map(markOf),
    ...layout.seats.flatMap(({ seat, baseSpots }) =>
      baseSpots.map((spot) => ({ ...spot, glyph: '_', paint: holePaint(seat) })),
    ),
    ...trails.flatMap(({ points }) => points).map((point) => bold(point, '*')),
    ...captures.map((point) => bold(point, 'x')),
    ...marbles
      .filter(({ hasMoved }) => hasMoved)
      .flatMap((at) => [bold(at, '[', -1), bold(at, ']', 1)]),
    ...marbles.map(({ x, y, seat }) => ({ x, y, glyph: String(seat), paint: marblePaint(seat) })),
  ];
}

function markOf({ x, y, kind, role, owner }: HoleLayout): Mark {
  const paint = owner === null ? null : holePaint(owner);
  if (kind === 'home') return { x, y, glyph: 'o', paint };
  if (kind === 'centre') return { x, y, glyph: '@', paint };
  if (role === 'start') return { x, y, glyph: 'S', paint };
  return { x, y, glyph: role === 'corner' ? '+' : '·', paint };
}

function gridOf(marks: readonly Mark[], [across, down]: Scale): (Mark | undefined)[][] {
  const cells = marks.map((mark) => ({
    mark,
    column: nearest(mark.x * across) + (mark.shift ?? 0),
    row: nearest(mark.y * down),
  }));
  const steady = cells.filter(({ mark }) => !mark.shift);
  const left = Math.min(...steady.map(({ column }) => column)) - 1;
  const top = Math.min(...cells.map(({ row }) => row));
  const height = Math.max(...cells.map(({ row }) => row)) - top + 1;
  const grid = range(height).map((): (Mark | undefined)[] => []);
  for (const { mark, column, row } of cells) nth(grid, row - top)[column - left] = mark;
  return grid;
}

/** Rounds halves away from 0, so that the two halves of the board mirror each other. */
function nearest(value: number): number {
  return Math.sign(value) * Math.round(Math.abs(value));
}

function holePaint(seat: number): string {
  return `38;5;${styleOf(seat).terminalFill}`;
}

function marblePaint(seat: number): string {
  const { terminalFill, terminalInk } = styleOf(seat);
  return `1;38;5;${terminalInk};48;5;${terminalFill}`;
}
