import { hash } from 'node:crypto';
import type { IdempotencyKey } from './stored-game.js';

export interface Keyed {
  readonly idempotencyKey?: string | null;
}

/** What is stored of a request, to know its repeat by. An operation's name must never change. */
export function keyOf(
  playerId: string,
  operation: string,
  { idempotencyKey, ...request }: Keyed,
): IdempotencyKey | null {
  if (!idempotencyKey) return null;
  const keyHash = BigInt.asIntN(64, BigInt(`0x${hexOf(idempotencyKey, 8)}`)).toString();
  const fingerprint = parseInt(hexOf(JSON.stringify([operation, request], inKeyOrder), 4), 16) | 0;
  return { playerId, keyHash, fingerprint };
}

/** The first bytes of a text's SHA-256. A digest costs far less as text than as a buffer. */
function hexOf(text: string, bytes: number): string {
  return hash('sha256', text).slice(0, 2 * bytes);
}

/** Fingerprints are stored, so they must not depend on the order in which fields were sent. */
function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
