import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { linkWithRules } from '../rules/links.js';
import { useResource } from '../shell/cache.js';
import { useAction } from '../shell/hooks.js';
import { gameNow } from '../shell/resources.js';
import { may } from '../shell/rights.js';
import { go, linkTo } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { useNews } from '../shell/use-news.js';
import { Alert } from '../shell/widgets.js';
import { personName } from '../text/names.js';
import { say } from '../words/say.js';

/** For the people of an ended game: asks for a rematch, or leads to the one that there is. */
export function Rematch({
  game,
  watch,
}: {
  game: Game;
  watch: string | undefined;
}): JSX.Element | null {
  // Whoever has a say in its talk is one of them.
  return may(game, 'sendMessage') ? <Offer id={game.id} watch={watch} /> : null;
}

function Offer({ id, watch }: { id: string; watch: string | undefined }): JSX.Element | null {
  const { error, run } = useAction();
  // The invitation to a rematch comes as a notice.
  useNews();
  const game = useResource(gameNow(id, watch)).value;
  if (!game) return null;
  const { rematch } = game;
  if (!may(game, 'rematchGame'))
    return (
      <p class="muted">
        {say('game.rematch.noSeat')}{' '}
        <a href={linkWithRules('new', game.ruleset)}>{say('game.rematch.another')}</a>
      </p>
    );
  if (rematch?.status === 'playing' || rematch?.status === 'finished')
    return (
      <a class="button" href={linkTo('games', rematch.gameId)}>
        {say('game.rematch.go')}
      </a>
    );
  const ask = async (): Promise<void> => go(linkTo('games', (await api().rematchGame(id)).id));
  const isOnOffer = rematch?.status === 'waiting';
  return (
    <>
      {isOnOffer && (
        <p>
          {say('game.rematch.with', {
            rated: rematch.rated,
            names: [...rematch.players, ...rematch.invited].map(personName),
          })}
        </p>
      )}
      <button class={isOnOffer ? 'primary' : ''} onClick={() => run(ask)}>
        {say(isOnOffer ? 'game.rematch.join' : 'game.rematch')}
      </button>
      <Alert text={error} />
    </>
  );
}
