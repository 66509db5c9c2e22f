/** The words on a board. They keep one size on the screen, however many holes it has. */
import type { Entry, MovePart, Point } from 'marbled/client';
import type { JSX } from 'preact';
import { at, type Geometry } from './geometry.js';
import { kindOfHole, numberOfHole } from './holes.js';

/** The size of a name as a share of the board's reach, and in the stylesheet. */
const NAME_SHARE = 1 / 16;
const NAME_PX = 16;
const NAME_OFFSET = 2.15;

/** From the middle of a hole to where its ring ends. */
const HOLE_CLEARANCE = 0.7;

/** Half the width of a flag, as a share of the board's reach. */
const FLAG_SHARE = 20 / 260;
/** So near the edge, the board's corners are rounded off. */
const CORNER = 0.8;

const ruler = document.createElement('canvas').getContext('2d');

export function Names({
  geometry,
  names,
}: {
  geometry: Geometry;
  names: readonly string[];
}): JSX.Element {
  const scale = (geometry.reach * NAME_SHARE) / NAME_PX;
  return (
    <>
      {geometry.board.seats.map(({ seat, base }) => {
        const { transform, room } = (geometry.isSquare ? besideBase : alongRim)(
          geometry,
          geometry.hole(base),
        );
        return (
          <text key={seat} class="name" transform={`${transform} scale(${scale})`}>
            {fitted(names[seat] ?? '', room / scale)}
          </text>
        );
      })}
    </>
  );
}

interface NamePlace {
  readonly transform: string;
  /** The width that the name may have, in holes. */
  readonly room: number;
}

function besideBase(geometry: Geometry, { x, y }: Point): NamePlace {
  const spot = { x, y: y + Math.sign(y) * NAME_OFFSET };
  return { transform: at(spot), room: 2 * roomBeside(geometry, spot) };
}

/** A round board has room only between a base and the rim, so the name is turned to lie along that. */
function alongRim(geometry: Geometry, { x, y }: Point): NamePlace {
  const out = Math.hypot(x, y);
  const distance = out + NAME_OFFSET;
  const gaps = geometry.track
    .map((id) => geometry.hole(id))
    .filter((hole) => Math.abs((hole.x * x + hole.y * y) / out - distance) < 2 * HOLE_CLEARANCE)
    .map((hole) => Math.abs(hole.x * y - hole.y * x) / out);
  const rim = Math.sqrt(geometry.reach ** 2 - (distance + HOLE_CLEARANCE) ** 2);
  const spot = { x: (x * distance) / out, y: (y * distance) / out };
  return {
    transform: `${at(spot)} rotate(${(Math.atan(-x / y) * 180) / Math.PI})`,
    room: 2 * Math.min(rim, ...gaps.map((gap) => gap - HOLE_CLEARANCE)),
  };
}

/** How far a line of text can run either way before it meets a hole or the rim. */
function roomBeside(geometry: Geometry, spot: Point): number {
  const gaps = geometry.board.holes
    .map(({ id }) => geometry.hole(id))
    .filter(({ y }) => Math.abs(y - spot.y) < 2 * HOLE_CLEARANCE)
    .map(({ x }) => Math.abs(x - spot.x));
  const rim = geometry.reach - (geometry.depthOf(spot) < CORNER ? CORNER : 0);
  return Math.min(rim - Math.abs(spot.x), ...gaps) - HOLE_CLEARANCE;
}

/** Measured, since one letter can be as wide as ten others. */
function fitted(name: string, width: number): string {
  if (!ruler) return name;
  const serif = getComputedStyle(document.documentElement).getPropertyValue('--serif');
  ruler.font = `600 ${NAME_PX}px ${serif}`;
  const letters = [...name];
  let text = name;
  while (letters.pop() && ruler.measureText(text).width > width) text = `${letters.join('')}…`;
  return text;
}

export type Trip = Pick<MovePart, 'from' | 'to' | 'path'>;

export function tripsIn({ events }: Entry): Trip[] {
  return events.flatMap((event): Trip[] => {
    if (event.type === 'MarbleMoved') return [event];
    return event.type === 'MarblesSwapped' ? [{ from: event.from, to: event.to, path: [] }] : [];
  });
}

/** A sentence names where a marble ends, and where it began unless it just walked along the track. */
function namedIn(geometry: Geometry, { from, to, path }: Trip): string[] {
  const onward = [geometry.along(from, 1), geometry.along(from, -1)];
  const isWalk = onward.includes(path[0] ?? '') && kindOfHole(to) !== 'centre';
  const named = isWalk || kindOfHole(to) === 'home' ? [to] : [from, to];
  return named.filter((hole) => kindOfHole(hole) === 'track');
}

/** Flags the holes that a sentence names, whose own numbers are tiny or under a marble. */
export function Flags({
  geometry,
  trips,
}: {
  geometry: Geometry;
  trips: readonly Trip[];
}): JSX.Element {
  const holes = new Set(trips.flatMap((trip) => namedIn(geometry, trip)));
  return (
    <g class="flags" aria-hidden="true">
      {[...holes].map((hole) => {
        const number = numberOfHole(hole);
        const outside = geometry.beside(hole, 1);
        const half = number.length > 2 ? 20 : 14;
        const fits = outside && geometry.depthOf(outside) > geometry.reach * FLAG_SHARE;
        const spot = fits ? outside : geometry.beside(hole, -1.1);
        return (
          spot && (
            <g key={number} transform={`${at(spot)} scale(${geometry.reach / 260})`}>
              <g class="flag">
                <rect x={-half} y="-11" width={2 * half} height="22" rx="7" />
                <text>{number}</text>
              </g>
            </g>
          )
        );
      })}
    </g>
  );
}
