import type { JSX } from 'preact';
import { typedName, usePlayer } from '../shell/session.js';
import { useShared } from '../shell/shared.js';
import { Field } from '../shell/widgets.js';
import { say } from '../words/say.js';

/** Asks a first-time visitor for a name, which may be left out. */
export function NameField(): JSX.Element | null {
  const name = useShared(typedName);
  if (usePlayer()) return null;
  return (
    <Field
      label={say('shell.yourName')}
      value={name}
      placeholder={say('shell.guest')}
      autocomplete="nickname"
      onInput={(event) => typedName.set(event.currentTarget.value)}
    />
  );
}
