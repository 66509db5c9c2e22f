/** Neighbouring holes are 1 apart. The middle of the board is 0, 0, and y grows downward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const MIDDLE: Point = { x: 0, y: 0 };

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** Turned clockwise about the middle. */
export function turned({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
