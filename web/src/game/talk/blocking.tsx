import type { Player } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useResource } from '../../shell/cache.js';
import { useAction } from '../../shell/hooks.js';
import { BLOCKS } from '../../shell/resources.js';
import { api } from '../../shell/session.js';
import { Alert } from '../../shell/widgets.js';
import { personName } from '../../text/names.js';
import { say } from '../../words/say.js';

interface Props {
  readonly people: readonly Player[];
  readonly onChange: () => void;
}

export function Blocking({ people, onChange }: Props): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const blocks = useResource({ ...BLOCKS, enabled: isOpen });
  const { error, run } = useAction();
  const isBlocked = (id: string): boolean => (blocks.value ?? []).some((it) => it.player.id === id);
  const toggle = async (id: string): Promise<void> => {
    await (isBlocked(id) ? api().unblockPlayer(id) : api().blockPlayer(id));

    onChange();
  };
  if (people.length === 0) return null;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{say('game.block')}</summary>
      <p class="terms muted">{say('game.block.about')}</p>
      <ul class="items">
        {isOpen &&
          blocks.value &&
          people
            .map((it) => ({ id: it.id, name: personName(it) }))
            .map(({ id, name }) => (
              <li key={id}>
                <span class="about">
                  <bdi>{name}</bdi>
                </span>
                <button
                  aria-label={say(isBlocked(id) ? 'game.unblock.name' : 'game.block.name', {
                    name,
                  })}
                  onClick={() => run(() => toggle(id))}
                >
                  {isBlocked(id) ? say('shell.unblock') : say('shell.block')}
                </button>
              </li>
            ))}
      </ul>
      <Alert text={error} />
      <Alert text={blocks.error} retry={blocks.reload} />
    </details>
  );
}
