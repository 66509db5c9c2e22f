import type { BoardSeat, Hole } from 'marbled/client';
import type { JSX } from 'preact';
import { lookOf } from '../pieces/seat-looks.js';
import { Direction } from './direction.js';
import { at, type Geometry } from './geometry.js';
import { numberOfHole } from './holes.js';

const GRAIN_LINES = 46;
const STAR = 'M0-.85.25-.34.81-.26.4.13.5.69 0 .42-.5.69-.4.13-.81-.26-.25-.34z';

/** The wood, its inlays and its holes: all that stays still during a game. */
export function Surface({ geometry }: { geometry: Geometry }): JSX.Element {
  const { board, reach, isSquare } = geometry;
  const track = geometry.line(geometry.track);
  const slab = (inset: number): Record<string, number> => {
    const half = reach - inset;
    return {
      x: -half,
      y: -half,
      width: 2 * half,
      height: 2 * half,
      rx: isSquare ? 1.3 - inset : half,
    };
  };
  return (
    <g aria-hidden="true">
      <defs>
        <linearGradient id="wood" x2="1" y2="1">
          <stop stop-color="#ecd2a2" />
          <stop offset=".55" stop-color="#e0bf88" />
          <stop offset="1" stop-color="#d2ab70" />
        </linearGradient>
        <linearGradient id="pit" x2="0" y2="1">
          <stop stop-color="#3a2411" />
          <stop offset="1" stop-color="#6b4824" />
        </linearGradient>
        <radialGradient id="gloss" cx=".35" cy=".28" r=".8">
          <stop stop-color="#fff" stop-opacity=".6" />
          <stop offset=".35" stop-color="#fff" stop-opacity="0" />
          <stop offset="1" stop-opacity=".42" />
        </radialGradient>
        <marker id="arrow" viewBox="-2 -2 4 4" markerWidth="4" markerHeight="4" orient="auto">
          <path d="M-1.4-1.8 2 0-1.4 1.8z" fill="#6d4522" />
        </marker>
        <clipPath id="slab">
          <rect {...slab(0.26)} />
        </clipPath>
      </defs>
      <rect {...slab(0)} fill="#6d4522" />
      <rect {...slab(0.26)} fill="url(#wood)" />
      <path class="grain" d={grain(reach)} clip-path="url(#slab)" />
      <polygon class="inlay" points={track} />
      {board.holes
        .filter(({ role }) => role === 'corner')
        .map(({ id }) => (
          <polyline key={id} class="shortcut" points={`${geometry.line([id])} 0,0`} />
        ))}
      {board.stars.length > 0 && <polygon class="star-way" points={geometry.line(board.stars)} />}
      {board.stars.map((id) => (
        <path key={id} class="star" transform={at(geometry.hole(id))} d={STAR} />
      ))}
      {board.seats.map((camp) => (
        <Camp key={camp.seat} camp={camp} geometry={geometry} />
      ))}
      {board.holes
        .filter(({ kind }) => kind !== 'base')
        .map((hole) => (
          <Pit key={hole.id} hole={hole} geometry={geometry} />
        ))}
    </g>
  );
}

function Camp({ camp, geometry }: { camp: BoardSeat; geometry: Geometry }): JSX.Element {
  const { fill } = lookOf(camp.seat);
  return (
    <>
      <Direction geometry={geometry} start={camp.start} />
      <g opacity=".45" stroke={fill}>
        <polyline points={geometry.line([camp.entrance, ...camp.home])} stroke-width=".36" />
        <polyline class="lane" points={geometry.line(camp.home)} />
      </g>
      <circle
        class="dish"
        transform={at(geometry.hole(camp.base))}
        r="1.42"
        fill={fill}
        stroke={fill}
      />
      {camp.baseSpots.map((_, marble) => (
        <circle
          key={marble}
          transform={at(geometry.place(camp.seat, marble, camp.base))}
          r=".32"
          fill="url(#pit)"
        />
      ))}
    </>
  );
}

function Pit({ hole, geometry }: { hole: Hole; geometry: Geometry }): JSX.Element {
  const look = hole.owner !== null && hole.role !== 'entrance' ? lookOf(hole.owner) : null;
  return (
    <g transform={at(geometry.hole(hole.id))}>
      {hole.role === 'start' && (
        <circle class="start" r=".56" fill={look?.fill} stroke={look?.fill} />
      )}
      {hole.kind === 'centre' && (
        <circle r=".72" fill="#c79a3f" stroke="#6d4522" stroke-width=".06" />
      )}
      <circle class="pit" r=".34" fill="url(#pit)" />
      {look ? (
        <path d={look.shape} transform="scale(.19)" fill="#f3dfb8" opacity=".8" />
      ) : (
        hole.kind === 'track' && (
          <text class={hole.id.length > 3 ? 'numeral long' : 'numeral'} y=".105">
            {numberOfHole(hole.id)}
          </text>
        )
      )}
    </g>
  );
}

/** Wavy lines, spaced unevenly by a sine so that the grain looks natural and never changes. */
function grain(reach: number): string {
  return Array.from({ length: GRAIN_LINES }, (_, line) => {
    const y = reach * ((2 * line) / GRAIN_LINES - 1) + Math.sin(line * 12.9) * 0.2;
    const bend = Math.sin(line * 0.4) * 0.5;
    return `M${-reach} ${y}q${reach / 2} ${bend} ${reach} 0t${reach} ${bend}`;
  }).join('');
}
