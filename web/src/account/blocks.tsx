import type { JSX } from 'preact';
import { useAction, useLoad } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { day } from '../text/times.js';

export function Blocks(): JSX.Element {
  const { error, run } = useAction();
  const blocks = useLoad((signal) => api().myBlocks({}, { signal }).all(), []);
  return (
    <section class="panel" aria-label="Blocked players">
      <h2>Blocked players</h2>
      {blocks.value?.length === 0 ? (
        <p class="muted">Nobody. You can block a player from table talk or from their profile.</p>
      ) : (
        <ul class="items">
          {blocks.value?.map(({ player, createdAt }) => (
            <li key={player.id}>
              <span class="about">
                <bdi>{player.name}</bdi>
                <small>since {day(createdAt)}</small>
              </span>
              <button onClick={() => run(() => api().unblockPlayer(player.id).then(blocks.reload))}>
                Unblock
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
