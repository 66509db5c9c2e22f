import type { JSX } from 'preact';
import { typedName, usePlayer } from '../shell/session.js';
import { useShared } from '../shell/shared.js';
import { Field } from '../shell/widgets.js';

/** Asks a first-time visitor for a name, which may be left out. */
export function NameField(): JSX.Element | null {
  const name = useShared(typedName);
  if (usePlayer()) return null;
  return (
    <Field
      label="Your name"
      value={name}
      placeholder="Guest"
      autocomplete="nickname"
      onInput={(event) => typedName.set(event.currentTarget.value)}
    />
  );
}
