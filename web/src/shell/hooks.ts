import { useMutation } from '@tanstack/preact-query';
import { useEffect, useRef, useState } from 'preact/hooks';
import { dotted } from '../text/joining.js';
import { PRODUCT } from '../text/names.js';
import { refresh } from './cache.js';
import { reported } from './failures.js';

export interface Action {
  readonly busy: boolean;
  readonly error: string | null;
  /** What the latest act says of itself, once it has succeeded. */
  readonly done: string | null;
  readonly run: (work: () => Promise<unknown>, done?: string) => void;
}

interface Act {
  readonly work: () => Promise<unknown>;
  readonly done: string | undefined;
  readonly occasion: unknown;
}

/**
 * Something that a button does: one at a time, and followed by a new reading of all that is on the
 * screen. Once `occasion` has changed, an earlier act neither holds up the next nor has its outcome shown.
 */
export function useAction(occasion?: unknown): Action {
  const { mutate, status, error, variables } = useMutation({
    mutationFn: ({ work }: Act) => work(),
    onSettled: () => refresh(),
  });
  const now = variables?.occasion === occasion ? status : 'idle';
  return {
    busy: now === 'pending',
    error: now === 'error' ? reported(error) : null,
    done: (now === 'success' && variables?.done) || null,
    run(work, done): void {
      if (now !== 'pending') mutate({ work, done, occasion });
    },
  };
}

/** As React's, which Preact has only in a layer that would change how its forms behave. */
export function useEffectEvent<Given extends unknown[], Result>(
  handle: (...given: Given) => Result,
): (...given: Given) => Result {
  const latest = useRef(handle);
  latest.current = handle;
  return useState(
    () =>
      (...given: Given) =>
        latest.current(...given),
  )[0];
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = dotted(title, PRODUCT);
  }, [title]);
}
