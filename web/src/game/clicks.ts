/** What a click means to a picker. Each pick that leaves no choice is made with it. */
import type { LegalMove, MovePart, MovePicker } from 'marbled/client';

export interface Target {
  readonly hole: string;
  /** `other` is a marble that would replace the one that was picked. */
  readonly kind: 'marble' | 'hole' | 'other' | 'picked';
}

/** The moves that could be confirmed now. */
export function readyIn({ picks: { from, to }, ready }: MovePicker): LegalMove[] {
  return from === null && to === null ? ready : [];
}

/** What to draw of the picks. Where they could be confirmed in two ways, it is the way that captures. */
export function partsPicked({ ready, candidates, picks }: MovePicker): MovePart[] {
  const isPicked = ({ from, to }: MovePart): boolean =>
    picks.legs.some((leg) => leg.from === from && leg.to === to);
  const whole = ready.find(({ parts }) => parts.some((it) => it.captures.length > 0)) ?? ready[0];
  return whole?.parts ?? candidates[0]?.parts.filter(isPicked) ?? [];
}

export function afterClickOn({ kind, hole }: Target, picker: MovePicker): MovePicker {
  if (kind === 'hole') return settled(picker.pickHole(hole));
  return settled((kind === 'other' ? onlyToken(picker) : picker).pickMarble(hole));
}

export function opening(picker: MovePicker): MovePicker {
  const token = only(picker.tokens);
  return token ? settled(picker.pickToken(token)) : picker;
}

export function settled(picker: MovePicker): MovePicker {
  const { from, to } = picker.picks;
  if (from === null && to === null && picker.ready.length > 0) return picker;
  const forced = only(from === null ? picker.marbles : picker.holes);
  if (!forced) return picker;
  return settled(from === null ? picker.pickMarble(forced) : picker.pickHole(forced));
}

/** What a click on each hole would mean. Where it could mean two things, the first here wins. */
export function targetsOf(picker: MovePicker): Target[] {
  const { token, legs, from, to } = picker.picks;
  const as = (kind: Target['kind'], holes: readonly string[]): Target[] =>
    holes.map((hole) => ({ hole, kind }));
  // Before a marble is picked, the holes of a seven would light half the board.
  const showsHoles =
    token !== null && to === null && picker.candidates.every(({ kind }) => kind !== 'split');
  const isDone = legs.length === 1 && picker.marbles.length === 0;
  const targets =
    from !== null
      ? [
          ...as('hole', picker.holes),
          ...as(
            'marble',
            picker.marbles.filter((hole) => hole !== from),
          ),
          ...as('picked', [from]),
        ]
      : [
          ...as('marble', picker.marbles),
          ...as('hole', showsHoles ? picker.holes : []),
          ...as(
            'other',
            isDone
              ? onlyToken(picker).marbles.filter(
                  (hole) => hole !== legs[0]?.from && hole !== legs[0]?.to,
                )
              : [],
          ),
        ];
  return targets.filter(({ hole }, index) => targets.findIndex((it) => it.hole === hole) === index);
}

function onlyToken(picker: MovePicker): MovePicker {
  const { token } = picker.picks;
  return token === null ? picker.reset() : picker.reset().pickToken(token);
}

function only(items: readonly string[]): string | undefined {
  return items.length === 1 ? items[0] : undefined;
}
