import { useEffect, useState } from 'preact/hooks';
import { reported } from './failures.js';
import { api, usePlayer } from './session.js';
import { keepUp } from './tabs.js';

/** Notices tell only of what waits for the player, so everything else is read again now and then. */
const REFRESH_MS = 30_000;
/** A new connection sends every waiting turn at once, and one reading serves them all. */
const GATHER_MS = 200;

/** A number that grows whenever the player's games may have changed. */
export function useNews(): number {
  const token = usePlayer()?.token;
  const [round, setRound] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    let gathering: ReturnType<typeof setTimeout> | undefined;
    const refresh = (): void => {
      gathering ??= setTimeout(() => {
        gathering = undefined;
        setRound((count) => count + 1);
      }, GATHER_MS);
    };
    const stream = async (signal: AbortSignal): Promise<void> => {
      const notices = api().myTurns({ signal, onConnection: (isOpen) => isOpen && refresh() });
      while (!(await notices.next()).done) refresh();
    };
    if (token) keepUp({ stream, poll: refresh }, stop.signal).catch(reported);
    const timer = setInterval(refresh, REFRESH_MS);
    return () => {
      stop.abort();
      clearInterval(timer);
      clearTimeout(gathering);
    };
  }, [token]);
  return round;
}
