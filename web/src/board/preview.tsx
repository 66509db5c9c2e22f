import type { MovePart } from 'marbled/client';
import type { JSX } from 'preact';
import { at, type Geometry } from './geometry.js';
import { Marble } from './marbles.js';

interface Props {
  readonly geometry: Geometry;
  readonly parts: readonly MovePart[];
  /** Whether they are a whole move, so that what it does to other marbles is known. */
  readonly isWhole: boolean;
}

/** A move that has not been made: each marble's way, and its ghost where it would end. */
export function Preview({ geometry, parts, isWhole }: Props): JSX.Element {
  const captures = isWhole ? parts.flatMap((part) => part.captures) : [];
  const promoted = isWhole ? parts.flatMap(({ promotion }) => promotion ?? []) : [];
  const trips = [...parts, ...promoted.map((it) => ({ ...it, path: [it.to] }))];
  return (
    <g class="preview" aria-hidden="true">
      {trips.map(({ seat, marble, from, path }) => {
        const points = geometry.way(geometry.place(seat, marble, from), path);
        return (
          <g key={from}>
            <polyline class="edge" points={points} />
            <polyline points={points} />
          </g>
        );
      })}
      {trips.map(({ seat, from, to }) => (
        <g key={from} data-lands={to} transform={at(geometry.hole(to))}>
          <circle class="landing" r=".6" />
          <g opacity=".8">
            <Marble seat={seat} />
          </g>
        </g>
      ))}
      {captures.map(({ hole }) => (
        <path
          key={hole}
          class="capture"
          transform={at(geometry.hole(hole))}
          d="M-.5-.5.5.5M.5-.5-.5.5"
        />
      ))}
    </g>
  );
}
