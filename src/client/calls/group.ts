import type { Transport } from '../transport.js';

/**
 * The calls of one topic, which know nothing of the client but its transport. A call with overloads
 * cannot be written in an object, and belongs to the client's own class.
 */
export function callGroup<Calls>(calls: Calls & ThisType<{ readonly http: Transport }>): Calls {
  return calls;
}

/** Makes calls methods like those written in the class, so that a subclass can override them. */
export function addCalls(client: { prototype: object }, calls: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(calls)) {
    Object.defineProperty(client.prototype, name, { value, writable: true, configurable: true });
  }
}
