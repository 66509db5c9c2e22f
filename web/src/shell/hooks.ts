import { isApiError } from 'marbled/client';
import { useEffect, useState } from 'preact/hooks';
import { refreshPlayer } from './session.js';

export interface Loaded<Value> {
  readonly value: Value | null;
  readonly error: string | null;
}

export interface Action {
  readonly busy: boolean;
  readonly error: string | null;
  readonly run: (work: () => Promise<unknown>) => void;
}

/** The sentence to show for a failure. A refused token also has the session checked. */
export function reported(error: unknown): string {
  if (isApiError(error, 'UNAUTHENTICATED')) void refreshPlayer();
  return error instanceof Error ? error.message : 'Something went wrong.';
}

/** Loads whenever `inputs` change, and keeps the last value meanwhile so that nothing flickers. */
export function useLoad<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Loaded<Value> {
  const [state, setState] = useState<Loaded<Value>>({ value: null, error: null });
  useEffect(() => {
    const stop = new AbortController();
    load(stop.signal).then(
      (value) => stop.signal.aborted || setState({ value, error: null }),
      (error) =>
        stop.signal.aborted || setState(({ value }) => ({ value, error: reported(error) })),
    );
    return () => stop.abort();
  }, inputs);
  return state;
}

/** Something that a button does: one at a time, with its failure kept to be shown. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false, error: null });
  const run: Action['run'] = (work) => {
    if (state.busy) return;
    setState({ busy: true, error: null });
    work().then(
      () => setState({ busy: false, error: null }),
      (error) => setState({ busy: false, error: reported(error) }),
    );
  };
  return { ...state, run };
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Marbled`;
  }, [title]);
}
