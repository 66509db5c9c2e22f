import { sha256 } from '../../platform/ids.js';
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
  const keyHash = sha256(idempotencyKey).readBigInt64BE().toString();
  const fingerprint = sha256(JSON.stringify([operation, request], inKeyOrder)).readInt32BE();
  return { playerId, keyHash, fingerprint };
}

/** Fingerprints are stored, so they must not depend on the order in which fields were sent. */
function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
