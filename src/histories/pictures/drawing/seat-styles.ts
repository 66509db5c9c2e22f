import { nth } from '../../../lib/lists.js';

export interface SeatStyle {
  readonly fill: string;
  /** For a numeral on `fill`. */
  readonly ink: string;
  /** The nearest of a terminal's 256 colours to `fill`, and to `ink`. */
  readonly terminalFill: number;
  readonly terminalInk: number;
}

const LIGHT_INK = { ink: '#ffffff', terminalInk: 231 };
const DARK_INK = { ink: '#1d1408', terminalInk: 16 };

const STYLES: readonly SeatStyle[] = [
  { fill: '#c8322b', terminalFill: 160, ...LIGHT_INK },
  { fill: '#1b62b8', terminalFill: 26, ...LIGHT_INK },
  { fill: '#f2b807', terminalFill: 220, ...DARK_INK },
  { fill: '#12805c', terminalFill: 29, ...LIGHT_INK },
  { fill: '#7c3fae', terminalFill: 91, ...LIGHT_INK },
  { fill: '#5fcbe8', terminalFill: 81, ...DARK_INK },
];

export function styleOf(seat: number): SeatStyle {
  return nth(STYLES, seat);
}
