import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Clock, ClockFields, SpanField } from '../lobby/clock-fields.js';
import { NameField } from '../lobby/name-field.js';
import { PlayerField } from '../players/player-field.js';
import { linkWithRules } from '../rules/links.js';
import { RulesetFields, RulesLine } from '../rules/ruleset-fields.js';
import { useRules } from '../rules/use-rules.js';
import { useAction, useTitle } from '../shell/hooks.js';
import { asPlayer } from '../shell/session.js';
import { Alert, Check, Form, Pending } from '../shell/widgets.js';
import { say } from '../words/say.js';
import { Tickets } from './tickets.js';
import type { Queue } from './use-queue.js';

const BOT_WAITS = [5, 30, 120, 600, 3600, 86_400];
const USUAL_TURN_SECONDS = 120;

export function QueuePage({ query, queue }: { query: URLSearchParams; queue: Queue }): JSX.Element {
  const { rules, error } = useRules(query);
  const action = useAction();

  const [clock, setClock] = useState(() => clockIn(query));
  const [wantsRating, setWantsRating] = useState(query.has('rated'));
  const [partnerId, setPartnerId] = useState(query.get('partner') ?? '');
  const [withBots, setWithBots] = useState(query.has('withBots'));
  const [botsAfter, setBotsAfter] = useState(secondsIn(query, 'botsAfter'));
  useTitle(say('shell.findOpponents'));
  if (!rules) return <Pending error={error} />;

  const { ruleset } = rules;
  const hasPartners = ruleset.teams < ruleset.seats;
  const rated = wantsRating && !ruleset.house;
  const join = async (): Promise<void> => {
    const client = await asPlayer();
    const ticket = await client.joinQueue({
      ruleset,
      ...clock,
      rated,
      partnerId: (hasPartners && partnerId) || null,
      // Left out, it is false for a person and true for a bot account.
      withBots: withBots || null,
      botsAfterSeconds: rated ? null : botsAfter,
    });
    queue.follow(ticket);
    scrollTo(0, 0);
  };
  return (
    <div class="narrow sheets">
      <Tickets queue={queue} />
      <section class="panel">
        <h1>{say('shell.findOpponents')}</h1>
        <p class="muted">{say('queue.about')}</p>
        <Form onSubmit={() => rules.refusal ?? action.run(join)}>
          <NameField />
          <RulesetFields rules={rules} />
          <RulesLine rules={rules} />
          <ClockFields clock={clock} onChange={setClock} />
          {hasPartners && (
            <PlayerField
              label={say('queue.partner')}
              nobody={say('queue.anyone')}
              value={partnerId}
              onChange={setPartnerId}
            />
          )}
          {!ruleset.house && (
            <Check checked={rated} onChange={setWantsRating}>
              {say('queue.rated')}
            </Check>
          )}
          <Check checked={withBots} onChange={setWithBots}>
            {say('queue.withBots')}
          </Check>
          {!rated && (
            <SpanField
              label={say('queue.botsAfter')}
              none={say('queue.never')}
              spans={BOT_WAITS}
              value={botsAfter}
              onChange={setBotsAfter}
            />
          )}
          <button class="primary" aria-disabled={action.busy || rules.refusal !== null}>
            {say('queue.join')}
          </button>
          <Alert text={action.error} />
        </Form>
        <a href={linkWithRules('leaders', { ...ruleset, house: undefined })}>
          {say('queue.leaderboard')}
        </a>
      </section>
    </div>
  );
}

/** A partner's link brings its clock, with 0 for no limit. */
function clockIn(query: URLSearchParams): Clock {
  return {
    turnSeconds: query.has('turnSeconds') ? secondsIn(query, 'turnSeconds') : USUAL_TURN_SECONDS,
    bankSeconds: secondsIn(query, 'bankSeconds'),
    quietTime: query.has('quietTime'),
  };
}

function secondsIn(query: URLSearchParams, name: string): number | null {
  const given = Number(query.get(name));
  return Number.isInteger(given) && given > 0 ? given : null;
}
