import type { Board as Layout, Entry, Position } from 'marbled/client';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CardArt } from '../pieces/faces.js';
import { lookOf } from '../pieces/seat-looks.js';
import { say } from '../words/say.js';
import { at, Geometry } from './geometry.js';
import { Flags, Names, type Trip } from './labels.js';
import { Labels, type Legend } from './legend.js';
import { Marbles } from './marbles.js';
import { Surface } from './surface.js';

/** How far the card in the middle reaches, for each side of the board. */
const CARD_REACH = 0.65;

interface Props {
  readonly layout: Layout;
  readonly position: Pick<Position, 'marbles' | 'turn'>;
  /** By seat. */
  readonly names: readonly string[];
  /** The seat to turn the board to. */
  readonly nearest: number;
  /** The entries whose moves leave a trail, oldest first. */
  readonly recent?: readonly Entry[];
  readonly arrival?: Entry | null;
  readonly lastCard?: string | null;
  /** The ways of the marbles that the words beside the board tell of. */
  readonly told?: readonly Trip[];
  /** Holes to fill a small screen with, so that a finger can tell them apart. */
  readonly closeUp?: readonly string[];
  readonly legend?: Legend;
  /** Draws over the marbles. */
  readonly overlay?: (geometry: Geometry) => ComponentChildren;
  /** Lies on top of the whole board. */
  readonly children?: ComponentChildren;
}

export function Board(props: Props): JSX.Element {
  const { layout, position, names, nearest, recent = [], arrival = null, lastCard } = props;
  const geometry = useMemo(() => new Geometry(layout, nearest), [layout, nearest]);
  const surface = useMemo(() => <Surface geometry={geometry} />, [geometry]);
  const allNames = names.join('\n');
  const labels = useMemo(
    () => <Names geometry={geometry} names={allNames.split('\n')} />,
    [geometry, allNames],
  );
  const { reach } = geometry;
  const { marbles, turn } = position;
  const onTurn = turn === null ? undefined : layout.seats[turn];
  const hasRoomForCard = layout.holes.every(
    ({ x, y }) => Math.hypot(x, y) >= CARD_REACH * layout.sides,
  );
  const lens = geometry.lensOn(props.closeUp ?? []);
  return (
    <div class={lens ? 'board close-up' : 'board'}>
      <svg
        class={geometry.isSquare ? 'square' : 'round'}
        viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
        role="group"
        aria-label={say('board.label')}
      >
        <g class="lens" style={{ '--lens': lens ?? 'none' }}>
          {surface}
          <g aria-hidden="true">
            {onTurn && (
              <circle class="on-turn" transform={at(geometry.hole(onTurn.base))} r="1.64" />
            )}
            {labels}
            {lastCard && hasRoomForCard && (
              <g
                key={lastCard}
                class="last-card"
                transform={`rotate(-6) scale(${layout.sides * 0.0065})`}
              >
                <CardArt card={lastCard} />
              </g>
            )}
            {recent.map((entry) => (
              <Trail key={entry.version} geometry={geometry} entry={entry} />
            ))}
          </g>
          <Marbles geometry={geometry} marbles={marbles} arrival={arrival} />
          {props.overlay?.(geometry)}
          {props.legend && <Labels geometry={geometry} legend={props.legend} />}
          <Flags geometry={geometry} trips={props.told ?? []} />
        </g>
      </svg>
      <ul class="unseen" aria-label={say('board.whereMarblesAre')}>
        {marbles.map((own, seat) => (
          <li key={seat}>{say('board.marblesOf', { name: names[seat] ?? '', holes: own })}</li>
        ))}
      </ul>
      {props.children}
    </div>
  );
}

/** Traces the way that an entry's marbles went. */
function Trail({ geometry, entry }: { geometry: Geometry; entry: Entry }): JSX.Element {
  return (
    <g class="trail">
      {entry.events.map((event, index) => {
        if (event.type !== 'MarbleMoved' && event.type !== 'MarblesSwapped') return null;
        const start = geometry.place(event.seat, event.marble, event.from);
        const path = event.type === 'MarbleMoved' ? event.path : [event.to];
        return (
          <g key={index} stroke={lookOf(event.seat).fill}>
            <circle transform={at(start)} r=".39" />
            <polyline points={geometry.way(start, path)} />
          </g>
        );
      })}
    </g>
  );
}
