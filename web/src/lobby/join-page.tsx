import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { noteCommitment } from '../shell/commitments.js';
import { useLoad } from '../shell/hooks.js';
import { linkTo } from '../shell/routes.js';
import { api, usePlayer } from '../shell/session.js';
import { Pending } from '../shell/widgets.js';
import { WaitingRoom } from './waiting-room.js';

export function JoinPage({ code }: { code: string }): JSX.Element {
  const player = usePlayer();
  const [round, setRound] = useState(0);
  const { value: game, error } = useLoad(
    async (signal): Promise<Game> => {
      const table = await api().gameByInvite(code, { signal });
      noteCommitment(table);
      if (table.you !== null || table.status !== 'waiting')
        location.replace(linkTo('games', table.id));
      return table;
    },
    [code, round, player?.token],
  );
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const lookAgain = (): void => {
      if (!signal.aborted) setRound((count) => count + 1);
    };
    // A refusal is news too: the game has started without us, or its code was replaced.
    if (game?.status === 'waiting') {
      const entries = api().gameEvents(game.id, { after: game.version, invite: code }, { signal });
      entries.next().then(lookAgain, lookAgain);
    }
    return () => controller.abort();
  }, [game]);
  return game && !error ? <WaitingRoom game={game} invite={code} /> : <Pending error={error} />;
}
