import type { Entry, EntryWithGame, Game, RuleBook } from 'marbled/client';
import { useEffect, useRef, useState } from 'preact/hooks';
import { noteCommitment } from '../shell/commitments.js';
import { reported } from '../shell/failures.js';
import { api, usePlayer } from '../shell/session.js';
import { keepUp } from '../shell/tabs.js';
import { Playback } from './playback.js';

export interface Scene {
  readonly book: RuleBook;
  readonly game: Game;
  /** The log up to `game`. */
  readonly entries: readonly Entry[];
  /** The last of them, if it came while the page was open. */
  readonly arrival: Entry | null;
  /** The entries that have come and wait to be shown. */
  readonly ahead: readonly EntryWithGame[];
}

export interface LiveGame {
  readonly scene: Scene | null;
  readonly error: string | null;
  readonly isConnected: boolean;
  /** Takes the entry that a move was answered with, which may be here before the stream's. */
  readonly take: (entry: EntryWithGame) => void;
}

export function useLiveGame(id: string, watch: string | undefined): LiveGame {
  const player = usePlayer();
  const [scene, setScene] = useState<Scene | null>(null);
  const [error, setError] = useState<string | null>(null);
  const [isConnected, setConnected] = useState(true);
  const playback = useRef<Playback | null>(null);

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const run = async (): Promise<void> => {
      const first = await load(id, watch, signal);
      setScene(first);
      setError(null);
      playback.current = new Playback(first.game.version, (due, ahead) =>
        setScene((old) => old && { ...due.reduce(advanced, old), ahead }),
      );
      if (!first.game.result) await follow(id, watch, playback.current, signal, setConnected);
    };
    run().catch((fault) => signal.aborted || setError(reported(fault)));
    return () => {
      stop.abort();
      playback.current?.stop();
    };
  }, [id, watch, player?.token]);

  return { scene, error, isConnected, take: (entry) => playback.current?.add(entry) };
}

function advanced(scene: Scene, { game, ...entry }: EntryWithGame): Scene {
  return { ...scene, game, entries: [...scene.entries, entry], arrival: entry };
}

async function load(id: string, watch: string | undefined, signal: AbortSignal): Promise<Scene> {
  const game = await api().game(id, { watch, text: true }, { signal });
  noteCommitment(game);
  const [book, log] = await Promise.all([
    api().gameRules(id, { watch }, { signal }),
    api().gameLog(id, { watch, text: true }, { signal }).all(),
  ]);
  return { book, game, entries: log.slice(0, game.version), arrival: null, ahead: [] };
}

async function follow(
  id: string,
  watch: string | undefined,
  playback: Playback,
  until: AbortSignal,
  onConnection: (isOpen: boolean) => void,
): Promise<void> {
  const query = { watch, include: 'game', text: true } as const;
  const source = {
    async stream(signal: AbortSignal): Promise<void> {
      const after = playback.version;
      for await (const entry of api().gameEvents(id, { ...query, after }, { signal, onConnection }))
        playback.add(entry);
    },
    async poll(signal: AbortSignal): Promise<void> {
      const after = playback.version;
      for await (const { game, ...entry } of api().gameLog(id, { ...query, after }, { signal }))
        if (game) playback.add({ ...entry, game });
      onConnection(true);
    },
    isOver: () => playback.hasEnded,
    onSilence: () => onConnection(false),
  };
  await keepUp(source, until);
  onConnection(true);
}
