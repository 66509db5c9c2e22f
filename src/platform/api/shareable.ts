import type { DocumentNode, ExecutionResult } from 'graphql';

export const COMMON = Symbol('what all readers are shown');

/** An item's data, as one object for all readers who are shown the same, and what has been made of it. */
export class Common<Data extends object = object> {
  private text: string | null = null;
  private executed: Map<DocumentNode, ExecutionResult> | null = null;

  constructor(readonly data: Data) {}

  get json(): string {
    return (this.text ??= JSON.stringify(this.data));
  }

  /** By the subscription that asked for it. */
  get results(): Map<DocumentNode, ExecutionResult> {
    return (this.executed ??= new Map<DocumentNode, ExecutionResult>());
  }
}

/** An item of a stream whose sending can be done once for many readers. */
export interface Shareable {
  /** Null for a reader who is shown more. What is shared is made from this alone, so it can hold nobody's secret. */
  readonly [COMMON]: Common | null;
}

export function commonOf(item: unknown): Common | null {
  return (item as Partial<Shareable> | null)?.[COMMON] ?? null;
}
