import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../words/say.js';
import type { Action } from './hooks.js';

interface AlertProps {
  readonly text: string | null;
  readonly retry?: () => void;
}

export function Alert({ text, retry }: AlertProps): JSX.Element | null {
  return text === null ? null : (
    <p class="alert" role="alert">
      {text}
      {retry && (
        <button type="button" class="quiet" onClick={retry}>
          {say('shell.tryAgain')}
        </button>
      )}
    </p>
  );
}

/** How the latest act of a form or a panel went. */
export function Result({ of: { done, error } }: { of: Action }): JSX.Element {
  return (
    <>
      {done && <p role="status">{done}</p>}
      <Alert text={error} />
    </>
  );
}

/** A page that has yet to load, or could not. */
export function Pending({ error }: { error: string | null }): JSX.Element {
  if (error === null)
    return (
      <p class="pending" role="status">
        {say('shell.loading')}
      </p>
    );
  return (
    <section class="panel narrow">
      <h1>{say('shell.cannotShow')}</h1>
      <Alert text={error} />
      <div class="row">
        <a class="button primary" href="#/">
          {say('shell.toLobby')}
        </a>
        <button onClick={() => location.reload()}>{say('shell.tryAgain')}</button>
      </div>
    </section>
  );
}

type FieldProps = JSX.IntrinsicElements['input'] & { readonly label: string };

export function Field({ label, ...input }: FieldProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input {...input} />
    </label>
  );
}

interface SelectProps {
  readonly label: string;
  readonly value: string | number;
  readonly options: readonly (readonly [value: string | number, text: string])[];
  readonly onChange: (value: string) => void;
}

export function Select({ label, value, options, onChange }: SelectProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={String(value)}
        disabled={options.length < 2}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckProps {
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ComponentChildren;
}

export function Check({ checked, disabled, onChange, children }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

interface FormProps {
  readonly onSubmit: (field: (name: string) => string) => void;
  readonly children: ComponentChildren;
}

export function Form({ onSubmit, children }: FormProps): JSX.Element {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => (data.get(name) as string | null) ?? '');
      }}
    >
      {children}
    </form>
  );
}

interface RiskyProps {
  readonly label: string;
  readonly warning: string;
  /** The label of the button that confirms. */
  readonly yes: string;
  readonly onConfirm: () => void;
}

/** A button for what cannot be undone. It asks first. */
export function Risky({ label, warning, yes, onConfirm }: RiskyProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        {label}…
      </button>
      {isAsking && (
        <div class="warning stack">
          <p>{warning}</p>
          <div class="row">
            <button
              class="danger"
              onClick={() => {
                setAsking(false);
                onConfirm();
              }}
            >
              {yes}
            </button>
            <button onClick={() => setAsking(false)}>{say('shell.no')}</button>
          </div>
        </div>
      )}
    </>
  );
}
