import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useEffectEvent } from '../shell/hooks.js';
import type { Picking } from './use-picking.js';

const NEXT_PICKS = ['.confirm.primary', '.target.hole', '.target.marble', '.confirm'];

/**
 * For those who play by keyboard: after each pick the focus goes to the next thing to pick, since
 * the one that had it may be gone, and Escape takes a pick back.
 */
export function useFocusFlow(
  table: RefObject<HTMLElement | null>,
  picking: Picking,
  isMyTurn: boolean,
): void {
  const usesKeys = useRef(false);
  const undo = useEffectEvent(picking.undo);
  const { picker, canUndo, refused } = picking;

  useEffect(() => {
    const stop = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      usesKeys.current = true;
      if (document.activeElement?.closest('dialog, input')) return;
      if (event.key === 'Escape') undo();
    };
    addEventListener('keydown', onKey, { signal: stop.signal, capture: true });
    addEventListener('pointerdown', () => (usesKeys.current = false), { signal: stop.signal });
    return () => stop.abort();
  }, []);

  useLayoutEffect(() => {
    if (!isMyTurn || !usesKeys.current || refused) return;
    // A new turn must not pull the focus from something that the player is using.
    if (!canUndo && document.activeElement?.matches('a, input, select, summary, .side *, .tip *'))
      return;
    const wanted = canUndo ? NEXT_PICKS : ['.token:not(.idle)', '.choices button'];
    const found = wanted.map((selector) => table.current?.querySelector<HTMLElement>(selector));
    found.find(Boolean)?.focus();
  }, [table, picker, canUndo, refused, isMyTurn]);
}
