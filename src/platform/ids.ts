import { hash, randomBytes, randomUUID } from 'node:crypto';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** Sorts after every id, so a list that runs newest first can start from it. */
export const LAST_ID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

let lastTick = 0n;

/** A version 7 UUID. Those of one process sort in the order in which they were made. */
export function newId(): string {
  // The 12 bits after the time count the ids of one millisecond.
  const tick = BigInt(Date.now()) << 12n;
  lastTick = tick > lastTick ? tick : lastTick + 1n;
  const hex = lastTick.toString(16).padStart(15, '0');
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-7${hex.slice(12)}${randomUUID().slice(18)}`;
}

export function isId(text: string): boolean {
  return UUID.test(text);
}

/** Random text that is safe in a URL. */
export function newSecret(bytes: number): string {
  return randomBytes(bytes).toString('base64url');
}

export function sha256(data: string | Buffer): Buffer {
  return hash('sha256', data, 'buffer');
}
