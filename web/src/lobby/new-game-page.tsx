import type { JSX } from 'preact';
import { Badge } from '../pieces/badge.js';
import { RulesetFields, RulesLine } from '../rules/ruleset-fields.js';
import { useRules } from '../rules/use-rules.js';
import { useAction, useTitle } from '../shell/hooks.js';
import { go, linkTo } from '../shell/routes.js';
import { asPlayer } from '../shell/session.js';
import { Shared, useShared } from '../shell/shared.js';
import { noteSighting } from '../shell/sightings.js';
import { Alert, Check, Form, Pending, Select } from '../shell/widgets.js';
import { colourName, type Level, LEVELS } from '../text/names.js';
import { say } from '../words/say.js';
import { type Clock, ClockFields, GameLimitField, NO_CLOCK } from './clock-fields.js';
import { NameField } from './name-field.js';

interface Draft {
  readonly levels: Readonly<Record<number, Level | ''>>;
  readonly clock: Clock;
  readonly gameSeconds: number | null;
  readonly isStrict: boolean;
  readonly isPublic: boolean;
  readonly hints: boolean;
  readonly onlyHosts: boolean;
}

const BLANK: Draft = {
  levels: {},
  clock: NO_CLOCK,
  gameSeconds: null,
  isStrict: false,
  isPublic: false,
  hints: false,
  onlyHosts: false,
};

/** It outlasts a visit to the editor of house rules. */
const draft = new Shared(BLANK);

function change(changes: Partial<Draft>): void {
  draft.set({ ...draft.value, ...changes });
}

export function NewGamePage({ query }: { query: URLSearchParams }): JSX.Element {
  const { rules, error } = useRules(query);
  const action = useAction();
  const { levels, clock, gameSeconds, isStrict, isPublic, hints, onlyHosts } = useShared(draft);
  useTitle(say('shell.newTable'));
  if (!rules) return <Pending error={error} />;

  const { ruleset } = rules;
  const others = [...Array(ruleset.seats).keys()].slice(onlyHosts ? 0 : 1);
  const create = async (): Promise<void> => {
    const client = await asPlayer();
    const game = await client.createGame({
      ruleset,
      ...clock,
      gameSeconds,
      seat: onlyHosts ? null : 0,
      bots: others.flatMap((seat) => (levels[seat] ? { seat, level: levels[seat] } : [])),
      onTimeout: isStrict && clock.turnSeconds ? 'resign' : 'bot',
      visibility: isPublic ? 'public' : 'private',
      hints,
    });
    noteSighting(game);
    draft.set(BLANK);
    go(linkTo('games', game.id));
  };

  return (
    <section class="panel narrow">
      <h1>{say('shell.newTable')}</h1>
      <Form onSubmit={() => rules.refusal ?? action.run(create)}>
        <NameField />
        <RulesetFields rules={rules} />
        <RulesLine rules={rules} />
        <div class="fields">
          {others.map((seat) => (
            <div key={seat} class="seat-choice">
              <Badge seat={seat} />
              <Select
                label={
                  !onlyHosts && seat % ruleset.teams === 0
                    ? say('lobby.new.partner', { colour: colourName(seat) })
                    : colourName(seat)
                }
                value={levels[seat] ?? ''}
                options={[
                  ['', say('lobby.new.person')],
                  ...LEVELS.map((level) => [level, say('lobby.new.bot', { level })] as const),
                ]}
                onChange={(level) => change({ levels: { ...levels, [seat]: level as Level | '' } })}
              />
            </div>
          ))}
        </div>
        <ClockFields clock={clock} onChange={(it) => change({ clock: it })} />
        {clock.turnSeconds !== null && (
          <Check checked={isStrict} onChange={(it) => change({ isStrict: it })}>
            {say('lobby.new.strict')}
          </Check>
        )}
        <GameLimitField value={gameSeconds} onChange={(it) => change({ gameSeconds: it })} />
        <Check checked={isPublic} onChange={(it) => change({ isPublic: it })}>
          {say('lobby.new.public')}
        </Check>
        <Check checked={hints} onChange={(it) => change({ hints: it })}>
          {say('lobby.new.hints')}
        </Check>
        <Check checked={onlyHosts} onChange={(it) => change({ onlyHosts: it })}>
          {say('lobby.new.onlyHost')}
        </Check>
        <button class="primary" aria-disabled={action.busy || rules.refusal !== null}>
          {say('lobby.new.open')}
        </button>
        <Alert text={action.error} />
      </Form>
    </section>
  );
}
