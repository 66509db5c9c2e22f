import type { JSX } from 'preact';
import { usePlayer } from '../shell/session.js';

interface Props {
  readonly name: string;
  readonly onChange: (name: string) => void;
}

/** Asks a first-time visitor for a name, which may be left out. */
export function NameField({ name, onChange }: Props): JSX.Element | null {
  if (usePlayer()) return null;
  return (
    <label class="field">
      <span>Your name</span>
      <input
        value={name}
        placeholder="Guest"
        autocomplete="nickname"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
