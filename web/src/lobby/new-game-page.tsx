import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Badge } from '../pieces/badge.js';
import { lookOf } from '../pieces/seat-looks.js';
import { RulesetFields, RulesLine } from '../rules/ruleset-fields.js';
import { useRules } from '../rules/use-rules.js';
import { noteCommitment } from '../shell/commitments.js';
import { useAction, useTitle } from '../shell/hooks.js';
import { go, linkTo } from '../shell/routes.js';
import { asPlayer } from '../shell/session.js';
import { Alert, Check, Form, Pending, Select } from '../shell/widgets.js';
import { capitalised, type Level, LEVELS } from '../text/words.js';
import { ClockFields, NO_CLOCK } from './clock-fields.js';
import { NameField } from './name-field.js';

export function NewGamePage({ query }: { query: URLSearchParams }): JSX.Element {
  const { rules, error } = useRules(query);
  const action = useAction();
  const [name, setName] = useState('');
  const [levels, setLevels] = useState<Record<number, Level | ''>>({});
  const [clock, setClock] = useState(NO_CLOCK);
  const [isStrict, setStrict] = useState(false);
  const [isPublic, setPublic] = useState(false);
  const [hints, setHints] = useState(false);
  const [onlyHosts, setOnlyHosts] = useState(false);
  useTitle('New table');
  if (!rules) return <Pending error={error} />;

  const { ruleset } = rules;
  const others = [...Array(ruleset.seats).keys()].slice(onlyHosts ? 0 : 1);
  const create = async (): Promise<void> => {
    const client = await asPlayer(name);
    const game = await client.createGame({
      ruleset,
      ...clock,
      seat: onlyHosts ? null : 0,
      bots: others.flatMap((seat) => (levels[seat] ? { seat, level: levels[seat] } : [])),
      onTimeout: isStrict && clock.turnSeconds ? 'resign' : 'bot',
      visibility: isPublic ? 'public' : 'private',
      hints,
    });
    noteCommitment(game);
    go(linkTo('games', game.id));
  };

  return (
    <section class="panel narrow">
      <h1>New table</h1>
      <Form onSubmit={() => rules.refusal ?? action.run(create)}>
        <NameField name={name} onChange={setName} />
        <RulesetFields rules={rules} />
        <RulesLine rules={rules} />
        <div class="fields">
          {others.map((seat) => (
            <div key={seat} class="seat-choice">
              <Badge seat={seat} />
              <Select
                label={`${lookOf(seat).name}${!onlyHosts && seat % ruleset.teams === 0 ? ', your partner' : ''}`}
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
        <ClockFields clock={clock} onChange={setClock} />
        {clock.turnSeconds !== null && (
          <Check checked={isStrict} onChange={setStrict}>
            Whoever runs out of time resigns, instead of a bot playing the turn
          </Check>
        )}
        <Check checked={isPublic} onChange={setPublic}>
          Open to anyone, to join or watch
        </Check>
        <Check checked={hints} onChange={setHints}>
          Allow hints
        </Check>
        <Check checked={onlyHosts} onChange={setOnlyHosts}>
          Host without taking a seat
        </Check>
        <button class="primary" aria-disabled={action.busy || rules.refusal !== null}>
          Open the table
        </button>
        <Alert text={action.error} />
      </Form>
    </section>
  );
}
