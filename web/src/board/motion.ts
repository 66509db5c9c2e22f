/** Turns an entry's events into movement. The marbles are already drawn where they end. */
import type { Entry, Point } from 'marbled/client';
import type { Geometry } from './geometry.js';

const STEP_MS = 85;
const LEAP_MS = 480;
const REST_MS = 450;

interface Flight {
  readonly seat: number;
  readonly marble: number;
  readonly holes: readonly (string | null)[];
  readonly delay: number;
  readonly duration: number;
}

export function wantsStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** How long an entry should stay on the board before the next. */
export function showTime(entry: Entry): number {
  if (entry.move === null) return 0;
  // Rolls with no play move nothing, but the player needs a moment to read of them.
  const skips = entry.events.filter(({ type }) => type === 'TurnSkipped').length;
  return (
    REST_MS * (1 + Math.min(skips, 2)) +
    Math.max(REST_MS / 2, ...flightsOf(entry).map(({ delay, duration }) => delay + duration))
  );
}

export function animate(layer: Element, geometry: Geometry, entry: Entry): Animation[] {
  if (wantsStillness()) return [];
  return flightsOf(entry).flatMap(({ seat, marble, holes, delay, duration }) => {
    const base = geometry.board.seats[seat]?.base ?? '';
    const points = holes.map((hole) => geometry.place(seat, marble, hole ?? base));
    const element = layer.querySelector(`[data-marble="${seat}.${marble}"]`);
    return (
      element?.animate(hops(points), {
        delay,
        duration,
        fill: 'backwards',
        easing: 'ease-in-out',
      }) ?? []
    );
  });
}

export function placed({ x, y }: Point, scale = 1): string {
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** A null among a flight's holes is the marble's base. */
function flightsOf({ events }: Entry): Flight[] {
  const flights: Flight[] = [];
  let clock = 0;
  const fly = (seat: number, marble: number, holes: Flight['holes']): number => {
    const duration = Math.max(LEAP_MS, holes.length * STEP_MS);
    flights.push({ seat, marble, holes, delay: clock, duration });
    return duration;
  };
  for (const event of events) {
    if (event.type === 'MarbleMoved') {
      clock += fly(event.seat, event.marble, [event.from, ...event.path]);
    } else if (event.type === 'MarbleCaptured') {
      fly(event.seat, event.marble, [event.hole, null]);
    } else if (event.type === 'MarblesSwapped') {
      fly(event.seat, event.marble, [event.from, event.to]);
      fly(event.otherSeat, event.otherMarble, [event.to, event.from]);
    }
  }
  return flights;
}

/** Between two holes a marble grows, as if lifted: a little for a step, and more for a leap. */
function hops(points: readonly Point[]): Keyframe[] {
  const lift = points.length > 2 ? 1.25 : 1.7;
  return points.flatMap((point, index) => {
    const next = points[index + 1];
    const landed = { transform: placed(point) };
    if (!next) return [landed];
    const between = { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 };
    return [landed, { transform: placed(between, lift) }];
  });
}
