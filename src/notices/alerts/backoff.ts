const LONGEST_WAIT_MS = 5 * 60_000;

/** When to try again: after a second, doubling up to five minutes. */
export function retryTime(earlierAttempts: number): number {
  return Date.now() + Math.min(1000 * 2 ** earlierAttempts, LONGEST_WAIT_MS);
}
