import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

export function ShareLink({ label, link }: { label: string; link: string }): JSX.Element {
  const url = new URL(link, location.href).href;
  const input = useRef<HTMLInputElement>(null);
  const [caption, setCaption] = useState('Copy');
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setCaption('Copied');
    } catch {
      // A page on plain http has no clipboard, so the link is left selected for the player to copy.
      setCaption('Selected');
    }
  };
  return (
    <div class="share">
      <label class="field">
        <span>{label}</span>
        <input ref={input} readOnly value={url} />
      </label>
      <button aria-live="polite" onClick={() => void copy()}>
        {caption}
      </button>
    </div>
  );
}
