import type { Preset, Ruleset } from 'marbled/client';
import type { JSX } from 'preact';
import { Alert, Select } from '../shell/widgets.js';
import { HowToPlay } from '../teach/how-to-play.js';
import { capitalised } from '../text/joining.js';
import { gameName, teamsName } from '../text/names.js';
import { say } from '../words/say.js';
import { linkWithRules } from './links.js';
import { labelOf } from './option-words.js';
import type { Rules } from './use-rules.js';

interface Choice {
  readonly label: string;
  readonly of: (ruleset: Ruleset) => string | number;
  readonly text: (ruleset: Ruleset) => string;
}

/** The game or preset, and its table. */
export function RulesetFields({ rules }: { rules: Rules }): JSX.Element {
  const { rulesets, presets, ruleset, wish, setAside } = rules;
  const presetOf = ({ preset }: Ruleset): Preset | undefined =>
    presets.find(({ id }) => id === preset);
  const all: Ruleset[] = [
    ...rulesets,
    ...presets.flatMap(({ id, game, mode }) =>
      rulesets
        .filter((it) => it.game === game && it.mode === mode)
        .map((it) => ({ ...it, preset: id })),
    ),
  ];
  // From the broadest to the narrowest. Each offers only what those before it allow.
  const choices: Choice[] = [
    {
      label: say('shell.game'),
      of: (it) => it.preset ?? it.game,
      text: (it) => gameName(it.preset ?? it.game, presetOf(it)?.name),
    },
    { label: say('rules.players'), of: (it) => it.seats, text: (it) => String(it.seats) },
    { label: say('rules.teams'), of: (it) => it.teams, text: (it) => capitalised(teamsName(it)) },
    {
      label: say('rules.playedWith'),
      of: (it) => it.mode,
      text: (it) => capitalised(say('text.mode', { mode: it.mode })),
    },
  ];
  const chooseAmong = (fitting: Ruleset[]): void => {
    const alike = fitting.filter(
      ({ game, mode }) => game === ruleset.game && mode === ruleset.mode,
    );
    const next =
      alike.find(({ seats, teams }) => seats === ruleset.seats && teams === ruleset.teams) ??
      alike[0] ??
      fitting.find(({ seats }) => seats === ruleset.seats) ??
      fitting[0];
    if (next) rules.choose({ ...next, house: wish.house });
  };
  const preset = presetOf(ruleset);
  const changed = Object.keys(ruleset.house ?? {});
  return (
    <>
      <Alert text={rules.linkFault} />
      <div class="fields">
        {choices.map(({ label, of, text }, index) => {
          const open = all.filter((it) =>
            choices.slice(0, index).every((earlier) => earlier.of(it) === earlier.of(ruleset)),
          );
          return (
            <Select
              key={label}
              label={label}
              value={of(ruleset)}
              options={[...new Map(open.map((it) => [of(it), text(it)]))]}
              onChange={(value) => chooseAmong(open.filter((it) => String(of(it)) === value))}
            />
          );
        })}
      </div>
      {preset && <p class="muted">{preset.description}</p>}
      {preset && changed.length > 0 && (
        <div class="notice">
          <p role="status">
            {say('rules.changesPreset', {
              preset: gameName(preset.id, preset.name),
              options: changed.map(labelOf),
            })}
          </p>
          <button type="button" onClick={() => rules.choose({ ...wish, house: undefined })}>
            {say('rules.drop')}
          </button>
        </div>
      )}
      {setAside.length > 0 && (
        <p class="muted" role="status">
          {say('rules.setAside', { options: setAside.map(labelOf) })}
        </p>
      )}
    </>
  );
}

/** For a form that is not the editor: the rule book, the way to the editor, or what is wrong. */
export function RulesLine({
  rules: { ruleset, wish, book, refusal },
}: {
  rules: Rules;
}): JSX.Element {
  const changed = Object.keys(ruleset.house ?? {}).length;
  return (
    <>
      <Alert text={refusal?.text ?? null} retry={refusal?.retry} />
      <div class="rules-line">
        <a href={linkWithRules('rules', wish)}>
          {changed > 0 ? say('rules.changed', { count: changed }) : say('rules.add')}
        </a>
        {!refusal && <HowToPlay book={book} />}
      </div>
    </>
  );
}
