import type { Preset, Ruleset } from 'marbled/client';
import type { JSX } from 'preact';
import { Alert, Select } from '../shell/widgets.js';
import { HowToPlay } from '../teach/how-to-play.js';
import { capitalised, counted, modeName, teamsName } from '../text/words.js';
import { linkWithRules } from './links.js';
import type { Rules } from './use-rules.js';

interface Choice {
  readonly label: string;
  readonly of: (ruleset: Ruleset) => string | number;
  readonly text: (ruleset: Ruleset) => string;
}

/** The game or preset, and its table. */
export function RulesetFields({ rules }: { rules: Rules }): JSX.Element {
  const { rulesets, presets, ruleset } = rules;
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
      label: 'Game',
      of: (it) => it.preset ?? it.game,
      text: (it) => presetOf(it)?.name ?? capitalised(it.game),
    },
    { label: 'Players', of: (it) => it.seats, text: (it) => String(it.seats) },
    { label: 'Teams', of: (it) => it.teams, text: (it) => capitalised(teamsName(it)) },
    { label: 'Played with', of: (it) => it.mode, text: (it) => capitalised(modeName(it.mode)) },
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
    // House rules are written for one game, and for its cards or its dice.
    if (next) rules.choose({ ...next, house: alike.length > 0 ? ruleset.house : undefined });
  };
  const about = presetOf(ruleset)?.description;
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
      {about && <p class="muted">{about}</p>}
    </>
  );
}

/** For a form that is not the editor: the rule book, the way to the editor, or what is wrong. */
export function RulesLine({ rules: { ruleset, book, refusal } }: { rules: Rules }): JSX.Element {
  // The editor's link takes only rules that work.
  const linked = refusal ? book.ruleset : ruleset;
  const changed = Object.keys(linked.house ?? {}).length;
  return (
    <>
      <Alert text={refusal?.text ?? null} retry={refusal?.retry} />
      <div class="rules-line">
        <a href={linkWithRules('rules', linked)}>
          {changed > 0 ? `House rules: ${counted(changed, 'option')} changed` : 'Add house rules'}
        </a>
        {!refusal && <HowToPlay book={book} />}
      </div>
    </>
  );
}
