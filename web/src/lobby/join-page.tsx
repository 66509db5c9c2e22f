import { isApiError } from 'marbled/client';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { refresh, useResource } from '../shell/cache.js';
import { isPassing } from '../shell/failures.js';
import { linkTo } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { noteSighting } from '../shell/sightings.js';
import { keepUp } from '../shell/tabs.js';
import { Pending } from '../shell/widgets.js';
import { say } from '../words/say.js';
import { WaitingRoom } from './waiting-room.js';

export function JoinPage({ code }: { code: string }): JSX.Element {
  const {
    value: game,
    error,
    fault,
  } = useResource({
    key: ['games', 'invites', code],
    gcTime: 0,
    async read(signal) {
      const table = await api().gameByInvite(code, { signal });
      noteSighting(table);
      if (table.you !== null || table.status !== 'waiting')
        location.replace(linkTo('games', table.id));
      return table;
    },
  });
  const { id, version } = game?.status === 'waiting' ? game : { id: null, version: 0 };
  useEffect(() => {
    if (!id) return undefined;
    const stop = new AbortController();
    const reload = (): void => refresh('games', 'invites', code);
    const stream = async (signal: AbortSignal): Promise<void> => {
      const entries = api().gameEvents(id, { after: version, invite: code }, { signal });
      while (!(await entries.next()).done) reload();
    };
    // A refusal is news too: the game has started without us, or its code was replaced.
    keepUp({ stream, poll: reload }, stop.signal).catch(reload);
    return () => stop.abort();
  }, [id, version, code]);
  if (game && (!fault || isPassing(fault))) return <WaitingRoom game={game} invite={code} />;
  return <Pending error={isApiError(fault, 'NOT_FOUND') ? say('lobby.deadLink') : error} />;
}
