import type { JSX } from 'preact';
import { lookOf } from './seat-looks.js';

/** A seat's marble, to stand beside its name. */
export function Badge({ seat }: { seat: number }): JSX.Element {
  const { fill, ink, shape } = lookOf(seat);
  return (
    <svg class="badge" viewBox="-2 -2 4 4" aria-hidden="true">
      <circle r="1.9" fill={fill} stroke="#ffffff55" stroke-width=".15" />
      <path d={shape} fill={ink} />
    </svg>
  );
}
