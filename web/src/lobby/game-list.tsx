import type { Game, Listing } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useResource } from '../shell/cache.js';
import { firstPages } from '../shell/resources.js';
import { usePlayer } from '../shell/session.js';
import { noteSighting } from '../shell/sightings.js';
import { Alert } from '../shell/widgets.js';
import { say } from '../words/say.js';
import { GameRow } from './game-row.js';

export const PAGE_SIZE = 10;

interface Props {
  readonly title: string;
  readonly empty: string;
  readonly list: (signal: AbortSignal) => Listing<Game>;
  /** Games that go first and are all shown, wherever the list has them. */
  readonly urgent?: (signal: AbortSignal) => Promise<Game[]>;
  /** Tells it from other lists in the cache. */
  readonly name: string;
}

export function GameList({ title, empty, list, urgent, name }: Props): JSX.Element {
  const player = usePlayer();
  const [pages, setPages] = useState(1);
  const { value, error, reload } = useResource({
    key: ['games', 'lists', name, pages],
    keepsLast: true,
    read: async (signal) => {
      const [first = [], rest] = await Promise.all([
        urgent?.(signal),
        firstPages(list(signal), pages),
      ]);
      const games = [...new Map([...first, ...rest.items].map((it) => [it.id, it])).values()];
      games.forEach(noteSighting);
      return { games, hasMore: rest.hasMore };
    },
  });
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {value?.games.length === 0 && <p class="muted">{empty}</p>}
      <ul class="games">
        {value?.games.map((game) => (
          <GameRow key={game.id} game={game} playerId={player?.id} />
        ))}
      </ul>
      {value?.hasMore && (
        <button class="quiet" onClick={() => setPages(pages + 1)}>
          {say('shell.showMore')}
        </button>
      )}
      <Alert text={error} retry={reload} />
    </section>
  );
}
