import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { useAction } from '../shell/hooks.js';
import { BLOCKS } from '../shell/resources.js';
import { api } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { day } from '../text/times.js';

export function Blocks(): JSX.Element {
  const { error, run } = useAction();
  const blocks = useResource(BLOCKS);
  return (
    <section class="panel" aria-label="Blocked players">
      <h2>Blocked players</h2>
      {blocks.value?.length === 0 ? (
        <p class="muted">Nobody. You can block a player at a table or from their profile.</p>
      ) : (
        <ul class="items">
          {blocks.value?.map(({ player, createdAt }) => (
            <li key={player.id}>
              <span class="about">
                <bdi>{player.name}</bdi>
                <small>since {day(createdAt)}</small>
              </span>
              <button onClick={() => run(() => api().unblockPlayer(player.id))}>Unblock</button>
            </li>
          ))}
        </ul>
      )}
      <Alert text={error} />
      <Alert text={blocks.error} retry={blocks.reload} />
    </section>
  );
}
