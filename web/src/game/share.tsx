import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { api } from '../shell/session.js';
import { Result, Risky } from '../shell/widgets.js';
import { say } from '../words/say.js';
import { reopen } from './use-live-game.js';

export function ShareLink({ label, link }: { label: string; link: string }): JSX.Element {
  const url = new URL(link, location.href).href;
  const input = useRef<HTMLInputElement>(null);
  const [caption, setCaption] = useState<'copy' | 'copied' | 'selected'>('copy');
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setCaption('copied');
    } catch {
      // A page on plain http has no clipboard, so the link is left selected for the player to copy.
      setCaption('selected');
    }
  };
  return (
    <div class="share">
      <label class="field">
        <span>{label}</span>
        <input ref={input} readOnly dir="ltr" value={url} />
      </label>
      <button aria-live="polite" onClick={() => void copy()}>
        {say(`game.share.${caption}`)}
      </button>
    </div>
  );
}

export function ReplaceLinks({ game }: { game: Game }): JSX.Element | null {
  const action = useAction();
  if (!may(game, 'replaceCodes')) return null;
  const replace = (): Promise<void> =>
    api()
      .replaceCodes(game.id)
      .then(() => reopen(game.id));
  return (
    <>
      <Risky
        label={say('game.share.replace')}
        yes={say('game.share.replace.yes')}
        warning={say('game.share.replace.warning')}
        onConfirm={() => action.run(replace, say('game.share.replaced'))}
      />
      <Result of={action} />
    </>
  );
}
