import type { Ruleset } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Badge } from '../pieces/badge.js';
import { noteCommitment } from '../shell/commitments.js';
import { useAction, useLoad, useTitle } from '../shell/hooks.js';
import { go, linkTo } from '../shell/routes.js';
import { api, asPlayer } from '../shell/session.js';
import { Alert, Check, Form, Pending, Select } from '../shell/widgets.js';
import { duration } from '../text/times.js';
import { capitalised, type Level, LEVELS, modeName, teamsName } from '../text/words.js';
import { NameField } from './name-field.js';

const TURN_SECONDS = [0, 30, 120, 3600, 86_400, 259_200, 604_800];

/** From the broadest choice to the narrowest. Each offers only what those before it allow. */
const CHOICES: readonly {
  key: 'game' | 'seats' | 'teams' | 'mode';
  label: string;
  text: (it: Ruleset) => string;
}[] = [
  { key: 'game', label: 'Game', text: ({ game }) => capitalised(game) },
  { key: 'seats', label: 'Players', text: ({ seats }) => String(seats) },
  { key: 'teams', label: 'Teams', text: (ruleset) => capitalised(teamsName(ruleset)) },
  { key: 'mode', label: 'Played with', text: ({ mode }) => capitalised(modeName(mode)) },
];

export function NewGamePage(): JSX.Element {
  const { value: rulesets, error } = useLoad((signal) => api().rulesets({}, { signal }).all(), []);
  const action = useAction();
  const [name, setName] = useState('');
  const [wish, setWish] = useState<Ruleset | null>(null);
  const [levels, setLevels] = useState<Record<number, Level | ''>>({});
  const [turnSeconds, setTurnSeconds] = useState(0);
  const [isPublic, setPublic] = useState(false);
  const [hints, setHints] = useState(false);
  useTitle('New table');
  const ruleset = wish ?? rulesets?.[0];
  if (!rulesets || !ruleset) return <Pending error={error} />;

  const others = Array.from({ length: ruleset.seats - 1 }, (_, index) => index + 1);
  const create = async (): Promise<void> => {
    const bots = others.flatMap((seat) => (levels[seat] ? { seat, level: levels[seat] } : []));
    const visibility = isPublic ? 'public' : 'private';
    const game = await (
      await asPlayer(name)
    ).createGame({ ruleset, bots, visibility, hints, turnSeconds: turnSeconds || null });
    noteCommitment(game);
    go(linkTo('games', game.id));
  };

  return (
    <section class="panel narrow">
      <h1>New table</h1>
      <Form onSubmit={() => action.run(create)}>
        <NameField name={name} onChange={setName} />
        <RulesetFields rulesets={rulesets} ruleset={ruleset} onChange={setWish} />
        <div class="fields">
          {others.map((seat) => (
            <div key={seat} class="seat-choice">
              <Badge seat={seat} />
              <Select
                label={`Seat ${seat + 1}${seat % ruleset.teams === 0 ? ', your partner' : ''}`}
                value={levels[seat] ?? ''}
                options={[
                  ['', 'A person'],
                  ...LEVELS.map((level) => [level, `${capitalised(level)} bot`] as const),
                ]}
                onChange={(level) => setLevels({ ...levels, [seat]: level as Level | '' })}
              />
            </div>
          ))}
        </div>
        <Select
          label="Time for each turn"
          value={turnSeconds}
          options={TURN_SECONDS.map((it) => [it, it ? duration(it) : 'No limit'])}
          onChange={(it) => setTurnSeconds(Number(it))}
        />
        <Check checked={isPublic} onChange={setPublic}>
          Open to anyone, to join or watch
        </Check>
        <Check checked={hints} onChange={setHints}>
          Allow hints
        </Check>
        <button class="primary" aria-disabled={action.busy}>
          Open the table
        </button>
        <Alert text={action.error} />
      </Form>
    </section>
  );
}

interface FieldsProps {
  readonly rulesets: readonly Ruleset[];
  readonly ruleset: Ruleset;
  readonly onChange: (ruleset: Ruleset) => void;
}

function RulesetFields({ rulesets, ruleset, onChange }: FieldsProps): JSX.Element {
  return (
    <div class="fields">
      {CHOICES.map(({ key, label, text }, index) => {
        const open = rulesets.filter((it) =>
          CHOICES.slice(0, index).every((earlier) => it[earlier.key] === ruleset[earlier.key]),
        );
        const choose = (value: string): void => {
          const fitting = open.filter((it) => String(it[key]) === value);
          const keepsMode = fitting.find(
            ({ game, mode }) => game === ruleset.game && mode === ruleset.mode,
          );
          onChange(keepsMode ?? fitting[0] ?? ruleset);
        };
        return (
          <Select
            key={key}
            label={label}
            value={ruleset[key]}
            options={[...new Map(open.map((it) => [it[key], text(it)]))]}
            onChange={choose}
          />
        );
      })}
    </div>
  );
}
