import type { Round, Tournament } from 'marbled/client';
import { useEffect } from 'preact/hooks';
import { type Loaded, refresh, useResource } from '../shell/cache.js';
import { useEffectEvent } from '../shell/hooks.js';
import { api, usePlayer } from '../shell/session.js';
import { keepUp } from '../shell/tabs.js';

/** One reading serves all the changes of this time. A large tournament takes more to read, and waits longer. */
const GATHER_MS = { least: 150, forEachEntrant: 8 };

export interface Codes {
  readonly watch?: string;
  readonly invite?: string;
}

export function isOpen({ status }: Tournament): boolean {
  return status === 'waiting' || status === 'playing';
}

/** A tournament with what else `readMore` gives, read again whenever its stream has news. */
export function useTournament<More extends object>(
  id: string,
  { watch, invite }: Codes,
  part: unknown,
  readMore: (tournament: Tournament, signal: AbortSignal) => Promise<More>,
): Loaded<More & { tournament: Tournament }> {
  const token = usePlayer()?.token;
  const loaded = useResource({
    key: ['tournaments', id, watch, invite, part],
    keepsLast: true,
    gcTime: 0,
    async read(signal) {
      const tournament = await api().tournament(id, { watch, invite }, { signal });
      return { ...(await readMore(tournament, signal)), tournament };
    },
  });
  const tournament = loaded.value?.tournament;
  const isLive = tournament !== undefined && isOpen(tournament);
  const shown = useEffectEvent(() => tournament);

  useEffect(() => {
    if (!isLive) return undefined;
    const stop = new AbortController();
    let gathering: ReturnType<typeof setTimeout> | undefined;
    const reload = (): void => {
      clearTimeout(gathering);
      gathering = undefined;
      refresh('tournaments', id);
    };
    const gather = (): void => {
      const waitMs = GATHER_MS.least + GATHER_MS.forEachEntrant * (shown()?.entrantCount ?? 0);
      gathering ??= setTimeout(reload, waitMs);
    };
    const stream = async (signal: AbortSignal): Promise<void> => {
      const query = { watch, invite, after: shown()?.version };
      // A new round has started someone's clock, and cannot wait.
      for await (const { type } of api().tournamentEvents(id, query, { signal }))
        (type === 'round-began' ? reload : gather)();
    };
    // A refusal is news too: it has started without the reader.
    keepUp({ stream, poll: gather }, stop.signal).catch(reload);
    return () => {
      stop.abort();
      clearTimeout(gathering);
    };
  }, [id, watch, invite, token, isLive]);
  return loaded;
}

/** One round, in a list that is empty before the first. */
export async function readRound(
  id: string,
  codes: Codes,
  number: number,
  signal: AbortSignal,
): Promise<Round[]> {
  if (number === 0) return [];
  const query = { ...codes, after: number - 1, limit: 1 };
  return (await api().tournamentRounds(id, query, { signal }).page()).items;
}
