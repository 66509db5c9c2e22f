import type { QueueTicket } from 'marbled/client';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isUnanswered } from '../shell/failures.js';
import { sleep } from '../shell/network.js';
import { api, usePlayer } from '../shell/session.js';

const [EAGER_MS, PATIENT_MS] = [1500, 20_000];
const SHORTEST_SLOW_TURN_SECONDS = 3600;

export interface Queue {
  readonly waiting: readonly QueueTicket[];
  /** The last ticket to have been matched or to have lapsed, until it is dismissed. */
  readonly settled: QueueTicket | null;
  readonly dismiss: () => void;
  /** Reads the tickets again, with one that has just been taken. */
  readonly refresh: (taken?: QueueTicket) => void;
}

/**
 * The player's tickets, followed on every page: a quick game must not begin unnoticed, and its
 * ticket lapses unless it is read.
 */
export function useQueue(isWatched: boolean): Queue {
  const token = usePlayer()?.token;
  const [waiting, setWaiting] = useState<readonly QueueTicket[]>([]);
  const [settled, setSettled] = useState<QueueTicket | null>(null);
  const [round, setRound] = useState(0);
  const followed = useRef({ token, ids: new Set<string>() });
  if (followed.current.token !== token) followed.current = { token, ids: new Set() };

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const { ids } = followed.current;
    const look = async (): Promise<QueueTicket[]> => {
      const now = token ? await api().myQueueTickets({}, { signal }).all() : [];
      for (const id of [...ids].filter((known) => now.every((it) => it.id !== known))) {
        const ticket = await api().queueTicket(id, { signal });
        ids.delete(id);
        if (ticket.status !== 'cancelled') setSettled(ticket);
      }
      now.forEach(({ id }) => ids.add(id));
      setWaiting(now);
      return now;
    };
    const follow = async (): Promise<void> => {
      do {
        const now = await look().catch((fault: unknown) => {
          if (!signal.aborted && !isUnanswered(fault)) ids.clear();
          return null;
        });
        await sleep(isWatched || now?.some(isQuick) ? EAGER_MS : PATIENT_MS, signal);
      } while (ids.size > 0 && !signal.aborted);
    };
    void follow();
    return () => stop.abort();
  }, [token, round, isWatched]);

  return {
    waiting,
    settled,
    dismiss: () => setSettled(null),
    refresh: (taken) => {
      if (taken) followed.current.ids.add(taken.id);
      setSettled(null);
      setRound((count) => count + 1);
    },
  };
}

export function isQuick({ turnSeconds }: QueueTicket): boolean {
  return turnSeconds !== null && turnSeconds < SHORTEST_SLOW_TURN_SECONDS;
}
