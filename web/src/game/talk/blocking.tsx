import type { Player } from 'marbled/client';
import type { JSX } from 'preact';
import { useAction, useLoad } from '../../shell/hooks.js';
import { api } from '../../shell/session.js';
import { Alert } from '../../shell/widgets.js';

interface Props {
  readonly people: readonly Player[];
  readonly onChange: () => void;
}

export function Blocking({ people, onChange }: Props): JSX.Element | null {
  const blocks = useLoad((signal) => api().myBlocks({}, { signal }).all(), []);
  const { error, run } = useAction();
  const isBlocked = (id: string): boolean => (blocks.value ?? []).some((it) => it.player.id === id);
  const toggle = async (id: string): Promise<void> => {
    await (isBlocked(id) ? api().unblockPlayer(id) : api().blockPlayer(id));
    blocks.reload();
    onChange();
  };
  if (people.length === 0) return null;
  return (
    <details>
      <summary>Block someone</summary>
      <p class="terms muted">
        You do not hear a blocked player, and they cannot invite you, join your tables or be matched
        with you. This game goes on.
      </p>
      <ul class="items">
        {people.map(({ id, name }) => (
          <li key={id}>
            <span class="about">
              <bdi>{name}</bdi>
            </span>
            <button
              aria-label={`${isBlocked(id) ? 'Unblock' : 'Block'} ${name}`}
              onClick={() => run(() => toggle(id))}
            >
              {isBlocked(id) ? 'Unblock' : 'Block'}
            </button>
          </li>
        ))}
      </ul>
      <Alert text={error} />
      <Alert text={blocks.error} retry={blocks.reload} />
    </details>
  );
}
