import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { noteCommitment } from '../shell/commitments.js';
import { useLoad } from '../shell/hooks.js';
import { linkTo } from '../shell/routes.js';
import { api, usePlayer } from '../shell/session.js';
import { keepUp } from '../shell/tabs.js';
import { Pending } from '../shell/widgets.js';
import { WaitingRoom } from './waiting-room.js';

export function JoinPage({ code }: { code: string }): JSX.Element {
  const player = usePlayer();
  const {
    value: game,
    error,
    reload,
  } = useLoad(
    async (signal): Promise<Game> => {
      const table = await api().gameByInvite(code, { signal });
      noteCommitment(table);
      if (table.you !== null || table.status !== 'waiting')
        location.replace(linkTo('games', table.id));
      return table;
    },
    [code, player?.token],
  );
  useEffect(() => {
    if (game?.status !== 'waiting') return undefined;
    const stop = new AbortController();
    const stream = async (signal: AbortSignal): Promise<void> => {
      const entries = api().gameEvents(game.id, { after: game.version, invite: code }, { signal });
      while (!(await entries.next()).done) reload();
    };
    // A refusal is news too: the game has started without us, or its code was replaced.
    keepUp({ stream, poll: reload }, stop.signal).catch(reload);
    return () => stop.abort();
  }, [game?.version]);
  return game && !error ? <WaitingRoom game={game} invite={code} /> : <Pending error={error} />;
}
