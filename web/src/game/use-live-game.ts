import type { Board, Entry, Game, LegalMove } from 'marbled/client';
import { useEffect, useRef, useState } from 'preact/hooks';
import { noteCommitment } from '../shell/commitments.js';
import { reported } from '../shell/hooks.js';
import { api, usePlayer } from '../shell/session.js';
import { Playback } from './playback.js';

export interface Scene {
  readonly layout: Board;
  readonly game: Game;
  /** The log up to `game`. */
  readonly entries: readonly Entry[];
  /** The last of them, if it came while the page was open. */
  readonly arrival: Entry | null;
}

export interface LiveGame {
  readonly scene: Scene | null;
  readonly error: string | null;
  readonly isConnected: boolean;
  readonly play: (game: Game, move: LegalMove) => Promise<void>;
  /** Goes back to a version and plays forward from there. */
  readonly rewind: (version: number) => void;
}

export function useLiveGame(id: string, watch: string | undefined): LiveGame {
  const player = usePlayer();
  const [scene, setScene] = useState<Scene | null>(null);
  const [error, setError] = useState<string | null>(null);
  const [isConnected, setConnected] = useState(true);
  const [from, setFrom] = useState<{ at?: number }>({});
  const playback = useRef<Playback | null>(null);

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const run = async (): Promise<void> => {
      const first = await load(id, { watch, ...from }, signal);
      setScene(first);
      setError(null);
      playback.current = new Playback(first.game.version, ({ game, ...entry }) =>
        setScene(
          (old) => old && { ...old, game, entries: [...old.entries, entry], arrival: entry },
        ),
      );
      if (!first.game.result) await follow(id, watch, playback.current, signal, setConnected);
    };
    run().catch((fault) => signal.aborted || setError(reported(fault)));
    return () => {
      stop.abort();
      playback.current?.stop();
    };
  }, [id, watch, from, player?.token]);

  return {
    scene,
    error,
    isConnected,
    async play(chosenIn, move): Promise<void> {
      const { entry, game } = await api().makeMove(chosenIn, move, { text: true });
      playback.current?.add({ ...entry, game });
    },
    rewind: (at) => setFrom({ at }),
  };
}

async function load(
  id: string,
  query: { watch?: string; at?: number },
  signal: AbortSignal,
): Promise<Scene> {
  const game = await api().game(id, { ...query, text: true }, { signal });
  // An earlier version of an ended game looks as if it were still running.
  if (query.at === undefined) noteCommitment(game);
  const [{ board: layout }, log] = await Promise.all([
    api().gameRules(id, { watch: query.watch }, { signal }),
    api().gameLog(id, { watch: query.watch, text: true }, { signal }).all(),
  ]);
  return { layout, game, entries: log.slice(0, game.version), arrival: null };
}

/** The SDK reconnects by itself, but a phone that wakes or finds a network should not wait for that. */
async function follow(
  id: string,
  watch: string | undefined,
  playback: Playback,
  signal: AbortSignal,
  onConnection: (isOpen: boolean) => void,
): Promise<void> {
  let connection = new AbortController();
  const drop = (): void => connection.abort();
  signal.addEventListener('abort', drop);
  addEventListener('online', drop, { signal });
  addEventListener('offline', drop, { signal });
  document.addEventListener('visibilitychange', () => document.hidden || drop(), { signal });
  while (!signal.aborted) {
    connection = new AbortController();
    const query = { watch, after: playback.version, include: 'game', text: true } as const;
    for await (const entry of api().gameEvents(id, query, {
      signal: connection.signal,
      onConnection,
    }))
      playback.add(entry);
    if (!connection.signal.aborted) return onConnection(true);
  }
}
