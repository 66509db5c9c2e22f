import { ApiError, ConnectionError } from './errors.js';
import type { Settings } from './options.js';

const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];
const MOST_DOUBLINGS = 5;

/** Whether the same request might succeed later. */
export function isPassing(error: unknown): boolean {
  if (error instanceof ApiError) return PASSING_STATUSES.includes(error.status);
  return error instanceof ConnectionError;
}

/** Whether the request was turned away before anything was done, so that any may be sent again. */
export function wasTurnedAway(error: unknown): boolean {
  return error instanceof ApiError && error.status === 429;
}

export function askedWaitMs(error: unknown): number {
  return error instanceof ApiError ? (error.retryAfter ?? 0) * 1000 : 0;
}

/** The random part keeps clients that failed together from coming back together. */
export function waitMs({ backoffMs }: Settings, failures: number, error: unknown): number {
  const longest = backoffMs * 2 ** Math.min(failures, MOST_DOUBLINGS);
  return askedWaitMs(error) + (longest * (1 + Math.random())) / 2;
}

/** 128 random bits. Pages on plain http have `getRandomValues`, but no `randomUUID`. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
