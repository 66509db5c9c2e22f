import type { Ruleset, Schemas } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as spec from 'virtual:house-spec';
import { Face as Picture } from '../pieces/faces.js';
import { Check, Select } from '../shell/widgets.js';
import { sampleOf } from '../teach/powers.js';
import { faceName } from '../text/names.js';
import { say } from '../words/say.js';
import { needsTwoParts, takesKind, takesSequel, takesSteps, takesSwitch } from './fit.js';
import { Reset } from './option-field.js';
import { labelOf } from './option-words.js';
import { choicesOf, hasDetail, numbersFrom, switchesOf } from './spec.js';

export type Face = Schemas['Face'];
type Action = Schemas['FaceAction'];

/** What a new action begins with. It suits every kind. */
const FIRST_STEPS = 2;

interface Props {
  readonly table: Ruleset;
  readonly face: Face;
  /** What the rule book says of it. */
  readonly text: string | undefined;
  readonly isChanged: boolean;
  /** With `undefined`, the face is the game's or preset's again. */
  readonly onChange: (face: Face | undefined) => void;
  /** For a rank whose red and black cards could be given a face each. */
  readonly onSplit?: () => void;
}

export function FaceEditor({
  table,
  face,
  text,
  isChanged,
  onChange,
  onSplit,
}: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { actions } = face;
  const name = faceName(face.face);
  const setActions = (next: Action[]): void => onChange({ ...face, actions: next });
  return (
    <li class="option" data-face={face.face} data-changed={isChanged}>
      <button class="face-line" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Picture token={sampleOf(face.face)} />
        <span>
          <strong>{say('text.label', { label: name })}</strong> {text ?? say('rules.notInDeck')}
        </span>
      </button>
      {isOpen && (
        <div class="stack">
          {actions.map((action, index) => (
            <div
              key={index}
              class="action"
              role="group"
              aria-label={say('rules.action', { number: index + 1 })}
            >
              <ActionFields
                table={table}
                face={face.face}
                action={action}
                onChange={(it) => setActions(actions.with(index, it))}
              />
              {actions.length > 1 && (
                <button class="quiet" onClick={() => setActions(actions.toSpliced(index, 1))}>
                  {say('shell.remove')}
                </button>
              )}
            </div>
          ))}
          <div class="action">
            <button onClick={() => setActions([...actions, ofKind('move')])}>
              {say('rules.addAction')}
            </button>
            <Select
              label={say('rules.then')}
              value={face.then ?? ''}
              options={[
                ['', say('rules.nothingMore')],
                ...choicesOf('then', spec.face.then).filter(([it]) =>
                  takesSequel(table, face.face, String(it)),
                ),
              ]}
              onChange={(then) => onChange({ ...face, then: then || undefined })}
            />
          </div>
          {onSplit && <button onClick={onSplit}>{say('rules.splitColours')}</button>}
          {isChanged && <Reset what={name} onClick={() => onChange(undefined)} />}
        </div>
      )}
    </li>
  );
}

function ofKind(kind: string, steps?: number | null): Action {
  if (!hasDetail(kind, 'steps')) return { kind };
  return withSteps({ kind }, steps && takesSteps(kind, steps) ? steps : FIRST_STEPS);
}

function withSteps(action: Action, steps: number): Action {
  return { ...action, steps, ...(needsTwoParts(action.kind, steps) && { parts: 2 }) };
}

interface ActionProps {
  readonly table: Ruleset;
  readonly face: string;
  readonly action: Action;
  readonly onChange: (action: Action) => void;
}

function ActionFields({ table, face, action, onChange }: ActionProps): JSX.Element {
  const { kind, steps, parts } = action;
  return (
    <>
      <Select
        label={say('rules.does')}
        value={kind}
        options={choicesOf('kind', spec.action.kind).filter(([it]) =>
          takesKind(table, face, String(it)),
        )}
        onChange={(it) => onChange(ofKind(it, steps))}
      />
      {hasDetail(kind, 'steps') && (
        <Select
          label={say('rules.steps')}
          value={steps ?? ''}
          options={choicesOf('steps', spec.action.steps).filter(([it]) =>
            takesSteps(kind, Number(it)),
          )}
          onChange={(it) => onChange(withSteps(action, Number(it)))}
        />
      )}
      {hasDetail(kind, 'parts') && (
        <Select
          label={say('rules.mostParts')}
          value={parts ?? ''}
          options={
            needsTwoParts(kind, steps)
              ? numbersFrom(2, 2)
              : [['', say('rules.anyParts')], ...numbersFrom(2, Math.max(steps ?? 2, parts ?? 2))]
          }
          onChange={(it) => onChange({ ...action, parts: Number(it) || undefined })}
        />
      )}
      {switchesOf(kind)
        .filter((name) => takesSwitch(face, name))
        .map((name) => (
          <Check
            key={name}
            checked={action[name as keyof Action] === true}
            onChange={(it) => onChange({ ...action, [name]: it || undefined })}
          >
            {labelOf(name)}
          </Check>
        ))}
    </>
  );
}
