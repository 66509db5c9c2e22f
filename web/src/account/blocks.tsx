import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { useAction } from '../shell/hooks.js';
import { BLOCKS } from '../shell/resources.js';
import { api } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { personName } from '../text/names.js';
import { day } from '../text/times.js';
import { say } from '../words/say.js';

export function Blocks(): JSX.Element {
  const { error, run } = useAction();
  const blocks = useResource(BLOCKS);
  return (
    <section class="panel" aria-label={say('account.blocks')}>
      <h2>{say('account.blocks')}</h2>
      {blocks.value?.length === 0 ? (
        <p class="muted">{say('account.blocks.none')}</p>
      ) : (
        <ul class="items">
          {blocks.value?.map(({ player, createdAt }) => (
            <li key={player.id}>
              <span class="about">
                <bdi>{personName(player)}</bdi>
                <small>{say('account.since', { when: day(createdAt) })}</small>
              </span>
              <button onClick={() => run(() => api().unblockPlayer(player.id))}>
                {say('shell.unblock')}
              </button>
            </li>
          ))}
        </ul>
      )}
      <Alert text={error} />
      <Alert text={blocks.error} retry={blocks.reload} />
    </section>
  );
}
