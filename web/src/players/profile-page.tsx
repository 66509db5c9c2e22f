import { isApiError, type Player, type PlayerStats } from 'marbled/client';
import type { JSX } from 'preact';
import { ShareLink } from '../game/share.js';
import { GameList, PAGE_SIZE as limit } from '../lobby/game-list.js';
import { useResource } from '../shell/cache.js';
import { useAction, useTitle } from '../shell/hooks.js';
import { BLOCKS, statsOf } from '../shell/resources.js';
import { linkTo, withQuery } from '../shell/routes.js';
import { api, usePlayer } from '../shell/session.js';
import { Alert, Pending, Risky } from '../shell/widgets.js';
import { rulesetName } from '../text/words.js';
import { Headings, RatingCard } from './ratings.js';

export function ProfilePage({ id }: { id: string }): JSX.Element {
  const me = usePlayer();
  const { value, error, fault } = useResource({
    key: ['players', id],
    read: (signal) =>
      Promise.all([api().player(id, { signal }), api().playerRatings(id, {}, { signal }).all()]),
  });
  const stats = useResource(statsOf(id));
  useTitle(value?.[0].name ?? 'Player');
  if (isApiError(fault, 'NOT_FOUND'))
    return <Pending error="This player has deleted their account, or the link is wrong." />;
  if (!value || !stats.value) return <Pending error={error ?? stats.error} />;
  const [player, ratings] = value;
  return (
    <div class="narrow sheets">
      <section class="panel">
        <h1>
          <bdi>{player.name}</bdi>
        </h1>
        <Statistics stats={stats.value} />
        {me?.id === id && (
          <ShareLink
            label="With this link, friends can invite you or queue with you"
            link={linkTo('players', id)}
          />
        )}
        {me && me.id !== id && <Dealings player={player} />}
      </section>
      <section class="panel" aria-label="Ratings">
        <h2>Ratings</h2>
        {ratings.length === 0 && (
          <p class="muted">
            No rated games yet. They are played through <a href="#/queue?rated=1">the queue</a>.
          </p>
        )}
        {ratings.map((rating) => (
          <RatingCard key={rating.pool} rating={rating} />
        ))}
      </section>
      <GameList
        title="Public games"
        empty="None so far."
        name={id}
        list={(signal) => api().games({ limit, player: id, rules: 'any' }, { signal })}
      />
    </div>
  );
}

function Statistics({ stats }: { stats: PlayerStats }): JSX.Element {
  const totals = { Games: stats.games, Wins: stats.wins, Captures: stats.captures };
  return (
    <>
      <dl class="totals">
        {Object.entries(totals).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {stats.rulesets.length > 0 && (
        <table class="figures">
          <Headings names={['Without a preset or house rules', ...Object.keys(totals)]} />
          <tbody>
            {stats.rulesets.map(({ ruleset, games, wins, captures }) => (
              <tr key={rulesetName(ruleset)}>
                <th scope="row">{rulesetName(ruleset)}</th>
                <td>{games}</td>
                <td>{wins}</td>
                <td>{captures}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

/** What one can do about another player. */
function Dealings({ player: { id } }: { player: Player }): JSX.Element {
  const { error, run } = useAction();
  const blocks = useResource(BLOCKS);
  const isBlocked = blocks.value?.some(({ player }) => player.id === id);
  return (
    <div class="row">
      {isBlocked && <button onClick={() => run(() => api().unblockPlayer(id))}>Unblock</button>}
      {isBlocked === false && (
        <>
          <a class="button" href={withQuery('#/queue', { partner: id })}>
            Queue as partners
          </a>
          <Risky
            label="Block"
            warning="They cannot invite you, join your tables, be matched with you or be heard by you."
            onConfirm={() => run(() => api().blockPlayer(id))}
          />
        </>
      )}
      <Alert text={error} />
      <Alert text={blocks.error} retry={blocks.reload} />
    </div>
  );
}
