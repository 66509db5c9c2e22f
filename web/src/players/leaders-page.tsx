import type { Ruleset } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { linkWithRules } from '../rules/links.js';
import { RulesetFields } from '../rules/ruleset-fields.js';
import { useRules } from '../rules/use-rules.js';
import { useResource } from '../shell/cache.js';
import { useTitle } from '../shell/hooks.js';
import { firstPages } from '../shell/resources.js';
import { linkTo } from '../shell/routes.js';
import { api, usePlayer } from '../shell/session.js';
import { Alert, Pending, Select } from '../shell/widgets.js';
import { whole } from '../text/formats.js';
import { personName } from '../text/names.js';
import { say } from '../words/say.js';
import { Headings, ratingText } from './ratings.js';

const PAGE_SIZE = 25;

export function LeadersPage({ query }: { query: URLSearchParams }): JSX.Element {
  const { rules, error } = useRules(query);
  const [bots, setBots] = useState(query.has('bots'));
  useTitle(say('shell.leaderboards'));
  if (!rules) return <Pending error={error} />;
  const { ruleset, refusal } = rules;
  const pool = poolOf(ruleset);
  return (
    <section class="panel narrow">
      <h1>{say('shell.leaderboards')}</h1>
      <RulesetFields rules={rules} />
      <Select
        label={say('players.who')}
        value={bots ? 'bots' : 'people'}
        options={[
          ['people', say('players.people')],
          ['bots', say('players.botAccounts')],
        ]}
        onChange={(who) => setBots(who === 'bots')}
      />
      {refusal ? (
        <Alert text={refusal.text} retry={refusal.retry} />
      ) : (
        <>
          <Leaders key={`${pool} ${bots}`} pool={pool} bots={bots} />
          <a
            class="button"
            href={linkWithRules(
              'queue',
              { ...ruleset, house: undefined },
              { rated: 1, withBots: bots ? 1 : null },
            )}
          >
            {say('players.playRated')}
          </a>
        </>
      )}
    </section>
  );
}

function poolOf({ preset, game, seats, teams, mode }: Ruleset): string {
  return [preset ?? game, seats, teams, mode].join('-');
}

function Leaders({ pool, bots }: { pool: string; bots: boolean }): JSX.Element {
  const me = usePlayer();
  const [pages, setPages] = useState(1);
  const { value, error, reload } = useResource({
    key: ['leaders', pool, bots, pages],
    keepsLast: true,
    read: (signal) =>
      firstPages(api().leaderboard(pool, { limit: PAGE_SIZE, bots }, { signal }), pages),
  });
  if (value?.items.length === 0) return <p class="muted">{say('players.noLeaders')}</p>;
  return (
    <>
      {value && (
        <table class="figures">
          <Headings names={[say('players.player'), say('players.rating'), say('players.games')]} />
          <tbody>
            {value.items.map((leader) => (
              <tr key={leader.player.id} aria-current={leader.player.id === me?.id}>
                <th scope="row">
                  <span class="rank">{leader.rank}</span>{' '}
                  <a href={linkTo('players', leader.player.id)}>
                    <bdi>{personName(leader.player)}</bdi>
                  </a>
                </th>
                <td>{ratingText(leader)}</td>
                <td>{whole(leader.games)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {value && <p class="muted">{say('players.ranking')}</p>}
      {value?.hasMore && (
        <button class="quiet" onClick={() => setPages(pages + 1)}>
          {say('shell.showMore')}
        </button>
      )}
      <Alert text={error} retry={reload} />
    </>
  );
}
