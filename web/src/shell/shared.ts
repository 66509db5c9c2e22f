import { useLayoutEffect, useState } from 'preact/hooks';
import { keep, recall } from './storage.js';

/** A value of the browser's own that outlives a page. What the service knows belongs in the cache. */
export class Shared<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(public value: Value) {}

  readonly set = (value: Value): void => {
    this.value = value;
    for (const listener of this.listeners) listener();
  };

  /** Gives the function that ends the listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}

/** A shared value that is also kept from one visit to the next. */
export function stored<Value>(key: string, initial: Value): Shared<Value> {
  const shared = new Shared(recall<Value>(key) ?? initial);
  shared.listen(() => keep(key, shared.value));
  return shared;
}

export function useShared<Value>(shared: Shared<Value>): Value {
  const [, setSeen] = useState(shared.value);
  useLayoutEffect(() => shared.listen(() => setSeen(shared.value)), [shared]);
  return shared.value;
}
