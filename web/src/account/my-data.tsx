import type { JSX } from 'preact';
import { useAction } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { say } from '../words/say.js';

/** It holds every game, and so may take far longer than any other answer. */
const TIMEOUT_MS = 120_000;

export function MyData(): JSX.Element {
  const { busy, error, run } = useAction();
  const download = async (): Promise<void> => {
    const data = await api().myData({ timeoutMs: TIMEOUT_MS });
    const href = URL.createObjectURL(
      new Blob([JSON.stringify(data)], { type: 'application/json' }),
    );
    Object.assign(document.createElement('a'), { href, download: 'marbled-data.json' }).click();
    setTimeout(() => URL.revokeObjectURL(href), TIMEOUT_MS);
  };
  return (
    <section class="panel" aria-label={say('account.data')}>
      <h2>{say('account.data')}</h2>
      <p class="muted">{say('account.data.about')}</p>
      <button aria-disabled={busy} onClick={() => run(download)}>
        {say(busy ? 'account.data.gathering' : 'account.data.download')}
      </button>
      <Alert text={error} />
    </section>
  );
}
