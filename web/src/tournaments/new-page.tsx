import type { JSX } from 'preact';
import {
  type Clock,
  ClockFields,
  GameLimitField,
  NO_CLOCK,
  SpanField,
} from '../lobby/clock-fields.js';
import { NameField } from '../lobby/name-field.js';
import { RulesetFields, RulesLine } from '../rules/ruleset-fields.js';
import { useRules } from '../rules/use-rules.js';
import { useAction, useTitle } from '../shell/hooks.js';
import { go, linkTo } from '../shell/routes.js';
import { asPlayer } from '../shell/session.js';
import { Shared, useShared } from '../shell/shared.js';
import { Alert, Check, Field, Form, Pending, Select } from '../shell/widgets.js';
import { whole } from '../text/formats.js';
import { say } from '../words/say.js';
import { formatName } from './names.js';

const FORMATS = ['knockout', 'swiss', 'round-robin'] as const;
const SWISS_ROUNDS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15];
const BREAKS = [60, 300, 900, 86_400];
const TURN_SECONDS = 120;

interface Draft {
  readonly name: string;
  readonly format: (typeof FORMATS)[number];
  readonly rounds: number | null;
  readonly clock: Clock;
  readonly gameSeconds: number | null;
  readonly breakSeconds: number | null;
  /** As a `datetime-local` field has it. */
  readonly startsAt: string;
  readonly isPublic: boolean;
}

const BLANK: Draft = {
  name: '',
  format: 'knockout',
  rounds: null,
  clock: { ...NO_CLOCK, turnSeconds: TURN_SECONDS },
  gameSeconds: null,
  breakSeconds: null,
  startsAt: '',
  isPublic: false,
};

/** It outlasts a visit to the editor of house rules. */
const draft = new Shared(BLANK);

function change(changes: Partial<Draft>): void {
  draft.set({ ...draft.value, ...changes });
}

export function NewTournamentPage({ query }: { query: URLSearchParams }): JSX.Element {
  const { rules, error } = useRules(query);
  const action = useAction();
  const { name, format, rounds, clock, gameSeconds, breakSeconds, startsAt, isPublic } =
    useShared(draft);
  useTitle(say('tournaments.new'));
  if (!rules) return <Pending error={error} />;

  const create = async (): Promise<void> => {
    const client = await asPlayer();
    const { id } = await client.createTournament({
      name,
      format,
      ruleset: rules.ruleset,
      rounds: format === 'swiss' ? rounds : null,
      ...clock,
      turnSeconds: clock.turnSeconds ?? TURN_SECONDS,
      gameSeconds,
      breakSeconds,
      startsAt: startsAt ? new Date(startsAt).toISOString() : null,
      visibility: isPublic ? 'public' : 'private',
    });
    draft.set(BLANK);
    go(linkTo('tournaments', id));
  };

  return (
    <section class="panel narrow">
      <h1>{say('tournaments.new')}</h1>
      <Form onSubmit={() => rules.refusal ?? action.run(create)}>
        <NameField />
        <Field
          label={say('tournaments.name')}
          value={name}
          required
          maxLength={64}
          onInput={({ currentTarget }) => change({ name: currentTarget.value })}
        />
        <div class="fields">
          <Select
            label={say('tournaments.system')}
            value={format}
            options={FORMATS.map((it) => [it, formatName(it)])}
            onChange={(it) => change({ format: it as Draft['format'] })}
          />
          {format === 'swiss' && (
            <Select
              label={say('tournaments.rounds')}
              value={rounds ?? 0}
              options={[
                [0, say('tournaments.rounds.enough')],
                ...SWISS_ROUNDS.map((it) => [it, whole(it)] as const),
              ]}
              onChange={(it) => change({ rounds: Number(it) || null })}
            />
          )}
        </div>
        <p class="muted">{say(`tournaments.about.${format}`)}</p>
        <RulesetFields
          rules={{ ...rules, rulesets: rules.rulesets.filter(({ teams }) => teams === 2) }}
        />
        <RulesLine rules={rules} />
        <ClockFields clock={clock} needsLimit onChange={(it) => change({ clock: it })} />
        <GameLimitField value={gameSeconds} onChange={(it) => change({ gameSeconds: it })} />
        <SpanField
          label={say('tournaments.break')}
          none={say('tournaments.break.none')}
          spans={BREAKS}
          value={breakSeconds}
          onChange={(it) => change({ breakSeconds: it })}
        />
        <Field
          label={say('tournaments.startsAt')}
          type="datetime-local"
          value={startsAt}
          onInput={({ currentTarget }) => change({ startsAt: currentTarget.value })}
        />
        <Check checked={isPublic} onChange={(it) => change({ isPublic: it })}>
          {say('tournaments.public')}
        </Check>
        <button class="primary" aria-disabled={action.busy || rules.refusal !== null}>
          {say('tournaments.make')}
        </button>
        <Alert text={action.error} />
      </Form>
    </section>
  );
}
