/** What the SDK is given in place of the platform's `fetch` and timers, and the service's time. */

const SECOND_MS = 1000;

/** How far the service's clock is ahead of this device's. */
let lead = 0;

/** The time by the service's clock. Deadlines go by that one, and a device's can be hours out. */
export function serviceNow(): number {
  return Date.now() + lead;
}

export async function fetchAndSetClock(request: Request): Promise<Response> {
  const response = await fetch(request);
  // The header drops its fraction of a second. Adding a whole one never promises time that is gone.
  const seen = Date.parse(response.headers.get('date') ?? '') + SECOND_MS - Date.now();
  if (seen < lead || seen > lead + SECOND_MS) lead = seen;
  return response;
}

/** Ends early when the network comes back, since that is what a retry waits for. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      removeEventListener('online', wake);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    addEventListener('online', wake);
    signal?.addEventListener('abort', wake);
  });
}
