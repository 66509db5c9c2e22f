/**
 * A copy of this browser's tokens, in a cookie that the service sets. Safari erases what scripts have
 * stored after seven days without a visit, but leaves such a cookie.
 */
const ADDRESS = 'browser/tokens';
const TIMEOUT_MS = 3000;
const MOST_GUESTS = 20;

export interface SpareKeys {
  readonly player: string | null;
  readonly guests: readonly string[];
}

/** Every visit saves them again, so a failure needs no telling. */
export function saveSpareKeys({ player, guests }: SpareKeys): void {
  const body = JSON.stringify({ player, guests: guests.slice(-MOST_GUESTS) });
  const headers = { 'content-type': 'application/json' };
  fetch(ADDRESS, { method: 'PUT', headers, body, keepalive: true }).catch(() => undefined);
}

export function readSpareKeys(): Promise<SpareKeys | null> {
  return fetch(ADDRESS, { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((answer) => (answer.ok ? (answer.json() as Promise<SpareKeys>) : null))
    .catch(() => null);
}
