import type { Game, MovePart, MovePicker } from 'marbled/client';
import type { JSX } from 'preact';
import { at, type Geometry } from '../board/geometry.js';
import { Marble } from '../board/marbles.js';
import { capitalised, counted, holeName, seatName } from '../text/words.js';
import type { Picking, Target } from './use-picking.js';

/** A hole is smaller than a fingertip, so a tap this near, in holes, counts. */
const TAP_REACH = 1.9;
const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

interface Props {
  readonly geometry: Geometry;
  readonly game: Game;
  readonly picking: Picking;
  /** The hole that stops the chosen card from being played. */
  readonly fault: string | null;
}

/** What can be picked on the board, and a preview of what has been. */
export function Targets({ geometry, game, picking, fault }: Props): JSX.Element {
  const { picker, targets, pickTarget } = picking;
  const { reach } = geometry;
  const radiusOf = (hole: string): number => (hole.startsWith('b') ? 1.42 : 0.56);

  const tapNear = (event: MouseEvent & { currentTarget: SVGRectElement }): void => {
    const tap = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      event.currentTarget.getScreenCTM()?.inverse(),
    );
    const distance = ({ hole }: Target): number =>
      Math.hypot(geometry.hole(hole).x - tap.x, geometry.hole(hole).y - tap.y);
    const [nearest] = [...targets].sort((a, b) => distance(a) - distance(b));
    if (nearest && distance(nearest) < TAP_REACH) pickTarget(nearest);
  };
  const onKey = (
    event: KeyboardEvent & { currentTarget: SVGGElement },
    target: Target,
    index: number,
  ): void => {
    const step = ARROWS[event.key];
    const all = [
      ...(event.currentTarget.parentElement?.querySelectorAll<SVGElement>('.target') ?? []),
    ];
    if (event.key === 'Enter' || event.key === ' ') pickTarget(target);
    else if (step) all.at((index + step) % all.length)?.focus();
    else return;
    event.preventDefault();
  };

  return (
    <g>
      <Preview geometry={geometry} picker={picker} />
      {fault && (
        <circle class="fault" transform={at(geometry.hole(fault))} r={radiusOf(fault) + 0.12} />
      )}
      <rect
        x={-reach}
        y={-reach}
        width={2 * reach}
        height={2 * reach}
        fill="transparent"
        onClick={tapNear}
      />
      {targets.map((target, index) => {
        const { hole, kind } = target;
        const part = kind === 'hole' ? partTo(picker, hole) : undefined;
        const isEmpty = !game.position.marbles.flat().includes(hole);
        return (
          <g
            key={`${kind} ${hole}`}
            class={`target ${kind}${isEmpty ? ' empty' : ''}`}
            data-hole={hole}
            transform={at(geometry.hole(hole))}
            role="button"
            tabindex={0}
            aria-label={labelOf(game, target, part)}
            onClick={() => pickTarget(target)}
            onKeyDown={(event) => onKey(event, target, index)}
          >
            <circle class="halo" r={isEmpty ? 0.42 : radiusOf(hole)} />
            <circle class="ring" r={isEmpty ? 0.42 : radiusOf(hole)} />
            {part && isEmpty && !part.from.startsWith('b') && (
              <text y=".17" aria-hidden="true">
                {part.path.length}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

function Preview({ geometry, picker }: { geometry: Geometry; picker: MovePicker }): JSX.Element {
  const [ready] = picker.ready;
  const isPicked = ({ from, to }: MovePart): boolean =>
    picker.picks.legs.some((leg) => leg.from === from && leg.to === to);
  const parts = ready?.parts ?? picker.candidates[0]?.parts.filter(isPicked) ?? [];
  // Which part of a seven captures depends on the rest, so captures show only once all is picked.
  const captures = picker.ready.length === 1 ? parts.flatMap((part) => part.captures) : [];
  return (
    <g class="preview" aria-hidden="true">
      {parts.map(({ seat, marble, from, path }) => {
        const points = geometry.way(geometry.place(seat, marble, from), path);
        return (
          <g key={from}>
            <polyline class="edge" points={points} />
            <polyline points={points} />
          </g>
        );
      })}
      {parts.map(({ seat, from, to }) => (
        <g key={from} transform={at(geometry.hole(to))}>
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

function partTo({ candidates, picks }: MovePicker, hole: string): MovePart | undefined {
  return candidates
    .flatMap(({ parts }) => parts)
    .find(({ from, to }) => to === hole && (picks.from ?? from) === from);
}

function labelOf(game: Game, { hole, kind }: Target, part: MovePart | undefined): string {
  const seat = game.position.marbles.findIndex((own) => own.includes(hole));
  const marble = `${seat === game.you ? 'your' : `${seatName(game, seat)}’s`} marble in ${holeName(hole)}`;
  if (kind === 'picked') return `Put back ${marble}`;
  if (kind !== 'hole') return capitalised(marble);
  return seat >= 0
    ? `To ${marble}`
    : `To ${holeName(hole)}, ${counted(part?.path.length ?? 1, 'step')}`;
}
