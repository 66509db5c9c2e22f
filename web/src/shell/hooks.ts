import { useEffect, useRef, useState } from 'preact/hooks';
import { reported } from './failures.js';

interface Outcome<Value> {
  readonly value: Value | null;
  readonly error: string | null;
}

export interface Loaded<Value> extends Outcome<Value> {
  readonly reload: () => void;
}

export interface Action {
  readonly busy: boolean;
  readonly error: string | null;
  readonly run: (work: () => Promise<unknown>) => void;
}

/** Loads whenever `inputs` change, and keeps the last value meanwhile so that nothing flickers. */
export function useLoad<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Loaded<Value> {
  const [state, setState] = useState<Outcome<Value>>({ value: null, error: null });
  const [round, setRound] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    load(stop.signal).then(
      (value) => stop.signal.aborted || setState({ value, error: null }),
      (error) =>
        stop.signal.aborted || setState(({ value }) => ({ value, error: reported(error) })),
    );
    return () => stop.abort();
  }, [...inputs, round]);
  const reload = (): void => {
    setState(({ value }) => ({ value, error: null }));
    setRound((count) => count + 1);
  };
  return { ...state, reload };
}

/**
 * Something that a button does: one at a time, with its failure kept to be shown. Once `occasion`
 * has changed, an earlier act neither holds up the next nor has its failure shown.
 */
export function useAction(occasion?: unknown): Action {
  const [state, setState] = useState({ busy: false, error: null as string | null, occasion });
  const latest = useRef<unknown>(null);
  const { busy, error } = state.occasion === occasion ? state : { busy: false, error: null };
  const run: Action['run'] = (work) => {
    if (busy) return;
    latest.current = work;
    setState({ busy: true, error: null, occasion });
    const end = (error: string | null): void => {
      if (latest.current === work) setState({ busy: false, error, occasion });
    };
    work().then(
      () => end(null),
      (fault) => end(reported(fault)),
    );
  };
  return { busy, error, run };
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Marbled`;
  }, [title]);
}
