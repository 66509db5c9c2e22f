import type { EntryWithGame, Game, LegalMove } from 'marbled/client';
import { useEffect, useRef, useState } from 'preact/hooks';
import { cache, keyOf, type Loaded, useResource } from '../shell/cache.js';
import { useEffectEvent } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { noteSighting } from '../shell/sightings.js';
import { keepUp } from '../shell/tabs.js';
import { Playback } from './playback.js';
import { advanced, type Scene } from './scene.js';

/** How a table reaches its game, which is on the service or in this browser. */
export interface Link {
  readonly isConnected: boolean;
  /** Makes a move that was chosen at a version. Calls with one key make it only once. */
  readonly move: (
    move: Pick<LegalMove, 'move'>,
    version: number,
    key: string,
    signal: AbortSignal,
  ) => Promise<void>;
  readonly hint: () => Promise<LegalMove>;
}

interface Followed extends Scene {
  /** The game as it was last read whole, from which its stream goes on. */
  readonly opening: Game;
}

/** Reads a game at the table afresh, for a change that makes no entry. */
export async function reopen(id: string): Promise<void> {
  await cache
    .getQueryCache()
    .findAll({ queryKey: keyOf(['scenes', id]), type: 'active' })[0]
    ?.fetch();
}

export function useLiveGame(id: string, watch: string | undefined): Loaded<Scene> & { link: Link } {
  const loaded = useResource({
    key: ['scenes', id, watch],
    read: (signal) => load(id, watch, signal),
    staleTime: 'static',
    gcTime: 0,
    structuralSharing: false,
  });
  const [isConnected, setConnected] = useState(true);
  const playback = useRef<Playback | null>(null);
  const isStreaming = useRef(false);
  const opening = loaded.isLeftOver ? undefined : loaded.value?.opening;
  const reload = useEffectEvent(loaded.reload);

  useEffect(() => {
    if (!opening || opening.result) return undefined;
    const [stop, key] = [new AbortController(), keyOf(['scenes', id, watch])];
    const own = new Playback(opening.version, (due, ahead) => {
      const scene = cache.setQueryData<Followed>(
        key,
        (old) => old && { ...old, ...advanced(old, due, ahead) },
      );
      if (scene && due.length > 0) noteSighting(scene.game);
    });
    playback.current = own;
    // If the stream is refused, so is the game, and reading that says why.
    follow(
      id,
      watch,
      own,
      stop.signal,
      setConnected,
      (isOpen) => (isStreaming.current = isOpen),
    ).then(
      () => setConnected(true),
      () => stop.signal.aborted || reload(),
    );
    return () => {
      stop.abort();
      own.stop();
    };
  }, [id, watch, opening]);

  const link: Link = {
    isConnected,
    async move(move, version, idempotencyKey, signal) {
      const { entry, game } = await api().makeMove({ id, version }, move, {
        minimal: isStreaming.current,
        text: !isStreaming.current,
        idempotencyKey,
        signal,
      });
      if (game) playback.current?.add({ ...entry, game });
    },
    hint: () => api().hint(id),
  };
  return { ...loaded, link };
}

async function load(id: string, watch: string | undefined, signal: AbortSignal): Promise<Followed> {
  const game = await api().game(id, { watch, text: true }, { signal });
  noteSighting(game);
  const [book, log] = await Promise.all([
    api().gameRules(id, { watch }, { signal }),
    api().gameLog(id, { watch, text: true }, { signal }).all(),
  ]);
  return {
    book,
    game,
    opening: game,
    entries: log.slice(0, game.version),
    arrival: null,
    ahead: [],
  };
}

function follow(
  id: string,
  watch: string | undefined,
  playback: Playback,
  until: AbortSignal,
  onContact: (isInTouch: boolean) => void,
  onStream: (isOpen: boolean) => void,
): Promise<void> {
  const query = { watch, include: 'game', text: true } as const;
  const stream = async (signal: AbortSignal): Promise<void> => {
    const onConnection = (isOpen: boolean): void => {
      onStream(isOpen);
      if (isOpen) onContact(true);
    };
    signal.addEventListener('abort', () => onStream(false));
    const options = { signal, onConnection };
    for await (const entry of api().gameEvents(id, { ...query, after: playback.version }, options))
      playback.add(entry);
  };
  const poll = async (signal: AbortSignal): Promise<boolean> => {
    const entries: EntryWithGame[] = await api()
      .gameLog(id, { ...query, after: playback.version }, { signal })
      .all();
    const known = playback.version;
    for (const entry of entries) playback.add(entry);
    return playback.version > known;
  };
  return keepUp({ stream, poll, onContact, isOver: () => playback.hasEnded }, until);
}
