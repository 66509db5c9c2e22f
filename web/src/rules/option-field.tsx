import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Check, Field, Select } from '../shell/widgets.js';
import { say, sayIfKnown } from '../words/say.js';
import { takesValue } from './fit.js';
import { labelOf } from './option-words.js';
import { choicesOf, type Option } from './spec.js';

interface Props {
  readonly option: Option;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

interface Marks {
  readonly isChanged: boolean;
  readonly isAtFault: boolean;
}

/** Changing it to `undefined` gives the option back to the game or preset. */
export function OptionField({ isChanged, isAtFault, ...props }: Props & Marks): JSX.Element {
  const { name } = props.option;
  return (
    <div class="option" data-option={name} data-changed={isChanged} data-fault={isAtFault}>
      <Control {...props} />
      <small>{sayIfKnown(`rules.about.${name}`)}</small>
      {isChanged && <Reset what={labelOf(name)} onClick={() => props.onChange(undefined)} />}
    </div>
  );
}

export function Reset({ what, onClick }: { what: string; onClick: () => void }): JSX.Element {
  return (
    <button
      class="quiet small reset"
      aria-label={say('rules.resetOne', { what })}
      onClick={onClick}
    >
      {say('rules.reset')}
    </button>
  );
}

function Control({ option, value, onChange }: Props): JSX.Element {
  const label = labelOf(option.name);
  if (typeof value === 'boolean')
    return (
      <Check checked={value} onChange={onChange}>
        {label}
      </Check>
    );
  if (Array.isArray(value))
    return <Numbers label={label} value={value as number[]} onChange={onChange} />;
  return (
    <Select
      label={label}
      value={value as string | number}
      options={choicesOf(option.name, option).filter(([it]) => takesValue(option.name, it))}
      onChange={(it) => onChange(option.enum ? it : Number(it))}
    />
  );
}

interface NumbersProps {
  readonly label: string;
  readonly value: readonly number[];
  readonly onChange: (value: number[]) => void;
}

function Numbers({ label, value, onChange }: NumbersProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const numbersIn = (text: string): number[] => text.match(/\d+/g)?.map(Number) ?? [];
  // What was typed stays as it is, half a list too, unless the value has changed some other way.
  const isCurrent = typed !== null && numbersIn(typed).join() === value.join();
  return (
    <Field
      dir="ltr"
      label={label}
      value={isCurrent ? typed : value.join(', ')}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(numbersIn(currentTarget.value));
      }}
    />
  );
}
