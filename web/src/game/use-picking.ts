/** Turns clicks into the picker's picks, and makes each pick that leaves no choice. */
import { type LegalMove, MovePicker } from 'marbled/client';
import { useMemo, useState } from 'preact/hooks';

export interface Target {
  readonly hole: string;
  /** `other` is a marble that would replace the one that was picked. */
  readonly kind: 'marble' | 'hole' | 'other' | 'picked';
}

export interface Picking {
  readonly picker: MovePicker;
  /** A card or die that was clicked although no move uses it now. */
  readonly refused: string | null;
  readonly targets: readonly Target[];
  readonly canUndo: boolean;
  readonly isLocked: boolean;
  readonly pickToken: (token: string) => void;
  readonly pickTarget: (target: Target) => void;
  readonly pickMove: (move: LegalMove) => void;
  readonly undo: () => void;
  readonly reset: () => void;
}

interface Clicks {
  readonly start: MovePicker;
  /** The picker after each click. */
  readonly steps: readonly MovePicker[];
  readonly refused: string | null;
}

/** The picks last for as long as `decision` stays the same, and cannot change while `isLocked`. */
export function usePicking(legalMoves: readonly LegalMove[], decision: string, isLocked: boolean): Picking {
  const start = useMemo(() => opening(MovePicker.of(legalMoves)), [decision]);
  const [clicks, setClicks] = useState<Clicks | null>(null);
  const { steps, refused } = clicks?.start === start ? clicks : { steps: [], refused: null };
  const picker = steps.at(-1) ?? start;
  const blank = start.reset();
  const { token } = picker.picks;
  const withToken = token === null ? blank : blank.pickToken(token);

  const set = (next: readonly MovePicker[], idle: string | null = null): void => {
    if (!isLocked) setClicks({ start, steps: next, refused: idle });
  };
  const undo = (): void => set(steps.slice(0, -1));
  return {
    picker,
    refused,
    targets: isLocked ? [] : targetsOf(picker, withToken),
    canUndo: steps.length > 0,
    isLocked,
    undo,
    reset: () => set([]),
    pickMove: (move) => set([blank.pickMove(move)]),
    pickToken(picked): void {
      if (picked === (refused ?? token)) set([]);
      else if (!blank.tokens.includes(picked)) set([], picked);
      else if (token === null && picker.tokens.includes(picked))
        set([...steps, settled(picker.pickToken(picked))]);
      else set([settled(blank.pickToken(picked))]);
    },
    pickTarget({ kind, hole }): void {
      if (kind === 'picked') return undo();
      const next =
        kind === 'hole'
          ? picker.pickHole(hole)
          : (kind === 'other' ? withToken : picker).pickMarble(hole);
      set([...steps, settled(next)]);
    },
  };
}

function opening(picker: MovePicker): MovePicker {
  const token = only(picker.tokens);
  return token ? settled(picker.pickToken(token)) : picker;
}

function settled(picker: MovePicker): MovePicker {
  const { from, to } = picker.picks;
  if (from === null && to === null && picker.ready.length > 0) return picker;
  const forced = only(from === null ? picker.marbles : picker.holes);
  if (!forced) return picker;
  return settled(from === null ? picker.pickMarble(forced) : picker.pickHole(forced));
}

/** What a click on each hole would mean. Where it could mean two things, the first here wins. */
function targetsOf(picker: MovePicker, withToken: MovePicker): Target[] {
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
              ? withToken.marbles.filter((hole) => hole !== legs[0]?.from && hole !== legs[0]?.to)
              : [],
          ),
        ];
  return targets.filter(({ hole }, index) => targets.findIndex((it) => it.hole === hole) === index);
}

function only(items: readonly string[]): string | undefined {
  return items.length === 1 ? items[0] : undefined;
}
