import type { Game, MovePart, MovePicker } from 'marbled/client';
import type { JSX } from 'preact';
import { at, type Geometry } from '../board/geometry.js';
import { kindOfHole } from '../board/holes.js';
import { Preview } from '../board/preview.js';
import { seatName } from '../text/names.js';
import { say } from '../words/say.js';
import { partsPicked, type Target } from './clicks.js';
import type { Picking } from './use-picking.js';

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
  const radiusOf = (hole: string): number => (kindOfHole(hole) === 'base' ? 1.42 : 0.56);

  const tapNear = (event: MouseEvent & { currentTarget: SVGRectElement }): void => {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const inHoles = (pixels: number): number => (pixels / width) * 2 * reach - reach;
    const tap = { x: inHoles(event.clientX - left), y: inHoles(event.clientY - top) };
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
      {/* Which part of a seven captures depends on the rest, so captures show once all is picked. */}
      <Preview geometry={geometry} parts={partsPicked(picker)} isWhole={picker.ready.length > 0} />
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
        const steps = part ? geometry.stepsOf(part) : null;
        const isEmpty = !game.position.marbles.flat().includes(hole);
        return (
          <g
            key={`${kind} ${hole}`}
            class={`target ${kind}${isEmpty ? ' empty' : ''}`}
            data-hole={hole}
            transform={at(geometry.hole(hole))}
            role="button"
            tabindex={0}
            aria-label={labelOf(game, target, steps)}
            onClick={() => pickTarget(target)}
            onKeyDown={(event) => onKey(event, target, index)}
          >
            <circle r=".5" fill="transparent" />
            <circle class="halo" r={isEmpty ? 0.42 : radiusOf(hole)} />
            <circle class="ring" r={isEmpty ? 0.42 : radiusOf(hole)} />
            {steps !== null && isEmpty && (
              <text y=".17" aria-hidden="true">
                {String(steps).replace('-', '−')}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

/** A marble that has been picked, with the holes that it has to choose among. */
export function closeUpOf({ picker, targets }: Picking): string[] {
  const holes = targets.filter(({ kind }) => kind === 'hole').map(({ hole }) => hole);
  return picker.picks.from !== null && holes.length > 1 ? [picker.picks.from, ...holes] : [];
}

function partTo({ candidates, picks }: MovePicker, hole: string): MovePart | undefined {
  return candidates
    .flatMap(({ parts }) => parts)
    .find(({ from, to }) => to === hole && (picks.from ?? from) === from);
}

function labelOf(game: Game, { hole, kind }: Target, steps: number | null): string {
  const seat = game.position.marbles.findIndex((own) => own.includes(hole));
  const marble = { isOwn: seat === game.you, owner: seatName(game, seat), hole };
  if (kind === 'picked') return say('game.target.putBack', marble);
  if (kind !== 'hole') return say('game.target.marble', marble);
  const place =
    seat >= 0 ? say('game.target.ontoMarble', marble) : say('game.target.hole', { hole });
  if (steps === null) return place;
  return say(steps < 0 ? 'game.target.back' : 'game.target.forward', {
    place,
    count: Math.abs(steps),
  });
}
