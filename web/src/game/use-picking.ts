import { type LegalMove, MovePicker } from 'marbled/client';
import { useMemo, useState } from 'preact/hooks';
import { afterClickOn, opening, settled, type Target, targetsOf } from './clicks.js';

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
export function usePicking(
  legalMoves: readonly LegalMove[],
  decision: string,
  isLocked: boolean,
): Picking {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- The same moves come anew with every entry, and the picks must last.
  const start = useMemo(() => opening(MovePicker.of(legalMoves)), [decision]);
  const [clicks, setClicks] = useState<Clicks | null>(null);
  const { steps, refused } = clicks?.start === start ? clicks : { steps: [], refused: null };
  const picker = steps.at(-1) ?? start;
  const blank = start.reset();
  const { token } = picker.picks;

  const set = (next: readonly MovePicker[], idle: string | null = null): void => {
    if (!isLocked) setClicks({ start, steps: next, refused: idle });
  };
  const undo = (): void => set(steps.slice(0, -1));
  return {
    picker,
    refused,
    targets: isLocked ? [] : targetsOf(picker),
    canUndo: steps.length > 0,
    isLocked,
    undo,
    reset: () => set([]),
    pickMove: (move) => set([blank.pickMove(move)]),
    pickToken(picked): void {
      // A card or die that was picked for the player cannot be put back, so picking it goes on from there.
      if (picked === token && refused === null && steps.length === 0) set([start]);
      else if (picked === (refused ?? token)) set([]);
      else if (!blank.tokens.includes(picked)) set([], picked);
      else if (token === null && picker.tokens.includes(picked))
        set([...steps, settled(picker.pickToken(picked))]);
      else set([settled(blank.pickToken(picked))]);
    },
    pickTarget: (target) =>
      target.kind === 'picked' ? undo() : set([...steps, afterClickOn(target, picker)]),
  };
}
