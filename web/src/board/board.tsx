import type { Board as Layout, Entry, Game } from 'marbled/client';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CardArt } from '../pieces/faces.js';
import { lookOf } from '../pieces/seat-looks.js';
import { holeName, listed, seatName } from '../text/words.js';
import { at, Geometry } from './geometry.js';
import { Marbles } from './marbles.js';
import { Surface } from './surface.js';

const LONGEST_LABEL = 14;
/** How far the card in the middle reaches, for each side of the board. */
const CARD_REACH = 0.65;

interface Props {
  readonly layout: Layout;
  readonly game: Game;
  /** The seat to turn the board to. */
  readonly nearest: number;
  /** The entries whose moves leave a trail, oldest first. */
  readonly recent?: readonly Entry[];
  readonly arrival?: Entry | null;
  readonly lastCard?: string | null;
  /** Draws over the marbles. */
  readonly overlay?: (geometry: Geometry) => ComponentChildren;
}

export function Board({
  layout,
  game,
  nearest,
  recent = [],
  arrival = null,
  lastCard,
  overlay,
}: Props): JSX.Element {
  const geometry = useMemo(() => new Geometry(layout, nearest), [layout, nearest]);
  const surface = useMemo(() => <Surface geometry={geometry} />, [geometry]);
  const { reach } = geometry;
  const { marbles, turn } = game.position;
  const onTurn = turn === null ? undefined : layout.seats[turn];
  const hasRoomForCard = layout.holes.every(
    ({ x, y }) => Math.hypot(x, y) >= CARD_REACH * layout.sides,
  );
  return (
    <div class="board">
      <svg
        class={geometry.isSquare ? 'square' : 'round'}
        viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
        role="group"
        aria-label="Board"
      >
        {surface}
        <g aria-hidden="true">
          {onTurn && <circle class="on-turn" transform={at(geometry.hole(onTurn.base))} r="1.64" />}
          {geometry.isSquare && <Names geometry={geometry} game={game} />}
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
        {overlay?.(geometry)}
      </svg>
      <ul class="unseen" aria-label="Where the marbles are">
        {marbles.map((own, seat) => (
          <li key={seat}>
            {seatName(game, seat)}: {listed(own.map(holeName))}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Names({ geometry, game }: { geometry: Geometry; game: Game }): JSX.Element {
  return (
    <>
      {geometry.board.seats.map(({ seat, base }) => {
        const { x, y } = geometry.hole(base);
        const letters = [...seatName(game, seat)];
        const label =
          letters.length > LONGEST_LABEL ? [...letters.slice(0, LONGEST_LABEL - 1), '…'] : letters;
        return (
          <text
            key={seat}
            class="name"
            transform={`${at({ x, y: y + Math.sign(y) * 2.15 })} scale(${geometry.reach / 260})`}
          >
            {label.join('')}
          </text>
        );
      })}
    </>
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
