import type { QueueTicket } from 'marbled/client';
import { cache, keyOf, useResource } from '../shell/cache.js';
import { unlessMissing } from '../shell/failures.js';
import { api, usePlayer } from '../shell/session.js';

const [EAGER_MS, PATIENT_MS] = [1500, 20_000];
const SHORTEST_SLOW_TURN_SECONDS = 3600;

const KEY = ['queue'];
const NO_TICKETS: Tickets = { waiting: [], settled: null };

interface Tickets {
  readonly waiting: readonly QueueTicket[];
  /** The last ticket to have been matched or to have lapsed, until it is dismissed. */
  readonly settled: QueueTicket | null;
}

export interface Queue extends Tickets {
  readonly dismiss: () => void;
  /** For a ticket that has just been taken, and may be matched before it is ever listed. */
  readonly follow: (taken: QueueTicket) => void;
}

/**
 * The player's tickets, followed on every page: a quick game must not begin unnoticed, and its
 * ticket lapses unless it is read.
 */
export function useQueue(isWatched: boolean): Queue {
  const player = usePlayer();
  const { value } = useResource<Tickets>({
    key: KEY,
    enabled: player !== null,
    read: readTickets,
    againInMs: ({ waiting } = NO_TICKETS) =>
      waiting.length > 0 && (isWatched || waiting.some(isQuick) ? EAGER_MS : PATIENT_MS),
  });
  return {
    ...(value ?? NO_TICKETS),
    dismiss: () => change(({ waiting }) => ({ waiting, settled: null })),
    follow: (taken) =>
      change(({ waiting }) => ({
        waiting: [...waiting.filter(({ id }) => id !== taken.id), taken],
        settled: null,
      })),
  };
}

function change(update: (old: Tickets) => Tickets): void {
  cache.setQueryData<Tickets>(keyOf(KEY), (old = NO_TICKETS) => update(old));
}

/** The list has only those that wait, so one that has left it is asked what became of it. */
async function readTickets(signal: AbortSignal): Promise<Tickets> {
  const waiting = await api().myQueueTickets({}, { signal }).all();
  const known = (): Tickets => cache.getQueryData<Tickets>(keyOf(KEY)) ?? NO_TICKETS;
  const gone = known().waiting.filter(({ id }) => waiting.every((it) => it.id !== id));
  const read = await Promise.all(
    gone.map(({ id }) => api().queueTicket(id, { signal }).catch(unlessMissing)),
  );
  const settled = read.findLast((it) => it && it.status !== 'cancelled' && it.status !== 'waiting');
  return { waiting, settled: settled ?? known().settled };
}

export function isQuick({ turnSeconds }: QueueTicket): boolean {
  return turnSeconds !== null && turnSeconds < SHORTEST_SLOW_TURN_SECONDS;
}
