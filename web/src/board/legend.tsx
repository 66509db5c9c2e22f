import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { say } from '../words/say.js';
import { at, type Geometry } from './geometry.js';

/** Whose parts of the board to name. */
export interface Legend {
  readonly seat: number;
  readonly partners: readonly number[];
}

export function legendOf({ seats, you }: Game): Legend | undefined {
  const mine = seats.find(({ seat }) => seat === you);
  const partners = seats
    .filter((it) => it !== mine && it.team === mine?.team)
    .map(({ seat }) => seat);
  return mine && { seat: mine.seat, partners };
}

/** Names the parts of the board for a newcomer, each beside its hole and away from the seat's name. */
export function Labels({ geometry, legend }: { geometry: Geometry; legend: Legend }): JSX.Element {
  const { seats } = geometry.board;
  const own = seats[legend.seat];
  const labels = [
    [say('board.base'), own?.base, 1.3],
    [say('board.start'), own?.start, 0.45],
    [say('board.home'), own?.home.at(-1), 0.45],
    ...legend.partners.map((seat) => [say('board.partner'), seats[seat]?.base, 1.3] as const),
  ] as const;
  return (
    <g class="legend" aria-hidden="true">
      {labels.map(([text, hole = '', clearance]) => {
        const { x, y } = geometry.hole(hole);
        const half = text.length * 4.5 + 7;
        const side = Math.sign(y) || 1;
        return (
          <g
            key={hole}
            transform={`${at({ x, y: y - side * clearance })} scale(${geometry.reach / 230})`}
          >
            <rect x={-half} y={-11 - side * 16} width={2 * half} height="22" rx="7" />
            <path d="M-5-6H5L0 1z" transform={`scale(${side})`} />
            <text y={-side * 16}>{text}</text>
          </g>
        );
      })}
    </g>
  );
}
