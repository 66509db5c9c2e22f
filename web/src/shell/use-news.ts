import { useEffect } from 'preact/hooks';
import { refresh } from './cache.js';
import { api, usePlayer } from './session.js';
import { keepUp } from './tabs.js';

/** Notices tell only of what waits for the player, so everything else is read again now and then. */
const REFRESH_MS = 30_000;
/** A new connection sends every waiting turn at once, and one reading serves them all. */
const GATHER_MS = 200;

/** Keeps the cache's games up to date from the player's notices. */
export function useNews(): void {
  const token = usePlayer()?.token;
  useEffect(() => {
    const stop = new AbortController();
    let gathering: ReturnType<typeof setTimeout> | undefined;
    const gather = (): void => {
      gathering ??= setTimeout(() => {
        gathering = undefined;
        refresh('games');
      }, GATHER_MS);
    };
    const stream = async (signal: AbortSignal): Promise<void> => {
      const notices = api().myTurns({ signal, onConnection: (isOpen) => isOpen && gather() });
      while (!(await notices.next()).done) gather();
    };
    // What refuses the stream refuses the games too, which then say why.
    if (token) keepUp({ stream, poll: gather }, stop.signal).catch(gather);
    const timer = setInterval(gather, REFRESH_MS);
    return () => {
      stop.abort();
      clearInterval(timer);
      clearTimeout(gathering);
    };
  }, [token]);
}
