import type { Entry, Position } from 'marbled/client';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lookOf } from '../pieces/seat-looks.js';
import type { Geometry } from './geometry.js';
import { animate, placed } from './motion.js';

interface Props {
  readonly geometry: Geometry;
  readonly marbles: Position['marbles'];
  /** The entry that has just brought them here, if it is to be animated. */
  readonly arrival: Entry | null;
}

export function Marbles({ geometry, marbles, arrival }: Props): JSX.Element {
  const layer = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const running = layer.current && arrival ? animate(layer.current, geometry, arrival) : [];
    return () => running.forEach((animation) => animation.cancel());
  }, [arrival, geometry]);
  return (
    <g ref={layer} aria-hidden="true">
      {marbles.flatMap((own, seat) =>
        own.map((hole, marble) => (
          <g
            key={`${seat}.${marble}`}
            data-marble={`${seat}.${marble}`}
            data-at={hole}
            style={{ transform: placed(geometry.place(seat, marble, hole)) }}
          >
            <ellipse cx=".07" cy=".12" rx=".46" ry=".44" opacity=".35" />
            <Marble seat={seat} />
          </g>
        )),
      )}
    </g>
  );
}

export function Marble({ seat }: { seat: number }): JSX.Element {
  const { fill, ink, shape } = lookOf(seat);
  return (
    <>
      <circle r=".46" fill={fill} />
      <path d={shape} transform="scale(.24)" fill={ink} />
      <circle r=".46" fill="url(#gloss)" stroke="#1d1408" stroke-opacity=".7" stroke-width=".035" />
    </>
  );
}
