/**
 * Over plain HTTP a browser has six connections to a host for all its tabs, and a stream holds one.
 * So only the tabs that were used last hold streams, and the others ask now and then.
 */
import { randomKey } from 'marbled/client';
import { isUnanswered } from './failures.js';
import { sleep } from './network.js';

/** These leave two connections for everything else. */
const STREAMING_TABS = 2;
const STREAMS_IN_A_TAB = 2;
const POLL_MS = 2500;
const HIDDEN_POLL_MS = 10_000;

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
  /** Asks once for the news. */
  readonly poll: (signal: AbortSignal) => Promise<void> | void;
  /** Whether there can be no more news. */
  readonly isOver?: () => boolean;
  readonly onSilence?: () => void;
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
    if (mayStream && streams < STREAMS_IN_A_TAB) {
      streams++;
      await source.stream(round.signal).finally(() => streams--);
      if (!round.signal.aborted) return;
    } else {
      await pollOnce(source, round.signal);
      await sleep(document.hidden ? HIDDEN_POLL_MS : POLL_MS, round.signal);
    }
  }
}

async function pollOnce({ poll, onSilence }: Source, signal: AbortSignal): Promise<void> {
  try {
    await poll(signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!isUnanswered(error)) throw error;
    onSilence?.();
  }
}
