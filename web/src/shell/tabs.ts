/**
 * Over plain HTTP a browser has six connections to a host for all its tabs, and a stream holds one.
 * So only the tabs that were used last hold streams, and the others ask now and then.
 */
import { randomKey } from 'marbled/client';
import { isPassing } from './failures.js';
import { sleep } from './network.js';

/** These leave two connections for everything else. */
const STREAMING_TABS = 2;
const STREAMS_IN_A_TAB = 2;
const POLL_MS = 2500;
const HIDDEN_POLL_MS = 10_000;
/** With `POLL_MS`, this warns of a lost connection within five seconds. */
const LATE_MS = 2000;

interface Claim {
  readonly tab: string;
  /** When it was last used, or null once it is out of sight. */
  readonly at: number | null;
}

const tab = randomKey();
// Locks would be simpler, but a page on plain HTTP has none.
const channel = new BroadcastChannel('marbled.tabs');
/** The tabs that have been used since this one. */
const newer = new Set<string>();
const changes = new EventTarget();
let usedAt = 0;
let streams = 0;
let mayStream = false;

function settle(): void {
  const may = !document.hidden && newer.size < STREAMING_TABS;
  if (may === mayStream) return;
  mayStream = may;
  reconnect();
}

function reconnect(): void {
  changes.dispatchEvent(new Event('change'));
}

function claim(): void {
  usedAt = Date.now();
  newer.clear();
  channel.postMessage({ tab, at: document.hidden ? null : usedAt } satisfies Claim);
  settle();
}

channel.addEventListener('message', ({ data }: MessageEvent<Claim>) => {
  if (data.at !== null && data.at >= usedAt) newer.add(data.tab);
  else newer.delete(data.tab);
  settle();
});
for (const use of ['focus', 'pageshow', 'pointerdown', 'keydown']) addEventListener(use, claim);
document.addEventListener('visibilitychange', claim);
addEventListener('pagehide', () => channel.postMessage({ tab, at: null } satisfies Claim));
claim();

interface Source {
  /** Follows the news until it is aborted, or there can be no more. */
  readonly stream: (signal: AbortSignal) => Promise<void>;
  /** Asks once for the news, and says whether there was any. */
  readonly poll: (signal: AbortSignal) => Promise<boolean> | void;
  /** Whether there can be no more news. */
  readonly isOver?: () => boolean;
  /**
   * Hears whether the service answers. A source that has this is polled beside its stream too, since a
   * stream goes silent with no error when a phone changes its network.
   */
  readonly onContact?: (isInTouch: boolean) => void;
}

/** Keeps up with news by whichever way this tab may. It throws only on a lasting refusal. */
export async function keepUp(source: Source, signal: AbortSignal): Promise<void> {
  let round = new AbortController();
  const restart = (): void => round.abort();
  signal.addEventListener('abort', restart);
  changes.addEventListener('change', restart, { signal });
  // The SDK would notice by itself, but only after a long silence.
  addEventListener('online', restart, { signal });
  addEventListener('offline', restart, { signal });
  while (!signal.aborted && !source.isOver?.()) {
    round = new AbortController();
    const isStreaming = mayStream && streams < STREAMS_IN_A_TAB;
    if (isStreaming && (await streamOnce(source, round.signal))) return;
    if (round.signal.aborted) continue;
    await pollOnce(source, round.signal);
    await sleep(document.hidden ? HIDDEN_POLL_MS : POLL_MS, round.signal);
  }
}

/** Says whether the stream came to its end. */
async function streamOnce(source: Source, round: AbortSignal): Promise<boolean> {
  const own = new AbortController();
  round.addEventListener('abort', () => own.abort(), { signal: own.signal });
  streams++;
  try {
    await Promise.race([
      source.stream(own.signal),
      ...(source.onContact ? [checkOn(source, own.signal)] : []),
    ]);
    return !round.aborted;
  } catch (error) {
    if (!isPassing(error)) throw error;
    return false;
  } finally {
    streams--;
    own.abort();
  }
}

/** News that the stream has not brought shows that it is dead, and so are the tab's others. */
async function checkOn(source: Source, signal: AbortSignal): Promise<void> {
  if (!navigator.onLine) await pollOnce(source, signal);
  while (!signal.aborted) {
    await sleep(POLL_MS, signal);
    if (!signal.aborted && (await pollOnce(source, signal))) reconnect();
  }
}

async function pollOnce({ poll, onContact }: Source, signal: AbortSignal): Promise<boolean> {
  const late = setTimeout(() => onContact?.(false), LATE_MS);
  try {
    const hasNews = await poll(signal);
    onContact?.(true);
    return hasNews === true;
  } catch (error) {
    if (signal.aborted) return false;
    if (!isPassing(error)) throw error;
    onContact?.(false);
    return false;
  } finally {
    clearTimeout(late);
  }
}
