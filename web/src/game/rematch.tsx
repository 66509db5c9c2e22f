import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useAction, useLoad } from '../shell/hooks.js';
import { go, linkTo } from '../shell/routes.js';
import { api, usePlayer } from '../shell/session.js';
import { useNews } from '../shell/use-news.js';
import { Alert } from '../shell/widgets.js';

/** For the people of an ended game: asks for a rematch, or leads to the one that there is. */
export function Rematch({ game }: { game: Game }): JSX.Element | null {
  const id = usePlayer()?.id;
  const isMine = game.host.id === id || game.seats.some(({ player }) => player?.id === id);
  return id && isMine ? <Offer id={game.id} /> : null;
}

function Offer({ id }: { id: string }): JSX.Element | null {
  const { error, run } = useAction();
  // Only a read of the game tells of its rematch, and the invitation to one comes as a notice.
  const { rematch, actions } =
    useLoad((signal) => api().game(id, {}, { signal }), [useNews()]).value ?? {};
  const ask = async (): Promise<void> => go(linkTo('games', (await api().rematchGame(id)).id));
  if (rematch?.status === 'playing' || rematch?.status === 'finished')
    return (
      <a class="button" href={linkTo('games', rematch.gameId)}>
        Go to the rematch
      </a>
    );
  if (!actions?.includes('rematchGame')) return null;
  const isOnOffer = rematch?.status === 'waiting';
  return (
    <>
      <button class={isOnOffer ? 'primary' : ''} onClick={() => run(ask)}>
        {isOnOffer ? 'A rematch is on offer: join it' : 'Rematch'}
      </button>
      <Alert text={error} />
    </>
  );
}
