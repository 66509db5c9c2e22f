export const COMMON = Symbol('what all readers are shown');

/** An item of a stream whose sending can be done once for many readers. */
export interface Shareable {
  /**
   * The item's data, as one object for all readers who are shown the same. It is null for a reader
   * who is shown more. What is shared is made from this alone, so it can hold nobody's secret.
   */
  readonly [COMMON]: object | null;
}

export function commonOf(item: unknown): object | null {
  return (item as Partial<Shareable> | null)?.[COMMON] ?? null;
}
