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
import { whole } from '../text/formats.js';
import { personName, rulesetName } from '../text/names.js';
import { say } from '../words/say.js';
import { Headings, RatingCard } from './ratings.js';

export function ProfilePage({ id }: { id: string }): JSX.Element {
  const me = usePlayer();
  const { value, error, fault } = useResource({
    key: ['players', id],
    read: (signal) =>
      Promise.all([api().player(id, { signal }), api().playerRatings(id, {}, { signal }).all()]),
  });
  const stats = useResource(statsOf(id));
  useTitle(value ? personName(value[0]) : say('players.player'));
  if (isApiError(fault, 'NOT_FOUND')) return <Pending error={say('players.gone')} />;
  if (!value || !stats.value) return <Pending error={error ?? stats.error} />;
  const [player, ratings] = value;
  return (
    <div class="narrow sheets">
      <section class="panel">
        <h1>
          <bdi>{personName(player)}</bdi>
        </h1>
        {player.bot && <p class="muted">{say('players.isBot')}</p>}
        <Statistics stats={stats.value} />
        {me?.id === id && <ShareLink label={say('players.ownLink')} link={linkTo('players', id)} />}
        {me && me.id !== id && <Dealings player={player} />}
      </section>
      <section class="panel" aria-label={say('players.ratings')}>
        <h2>{say('players.ratings')}</h2>
        {ratings.length === 0 && (
          <p class="muted">
            {say('players.noRatings')} <a href="#/queue?rated=1">{say('players.throughQueue')}</a>
          </p>
        )}
        {ratings.map((rating) => (
          <RatingCard key={rating.pool} rating={rating} isBot={player.bot} />
        ))}
      </section>
      <GameList
        title={say('players.publicGames')}
        empty={say('players.publicGames.none')}
        name={id}
        list={(signal) => api().games({ limit, player: id, rules: 'any' }, { signal })}
      />
    </div>
  );
}

function Statistics({ stats }: { stats: PlayerStats }): JSX.Element {
  const totals = (['games', 'wins', 'captures'] as const).map(
    (it) => [say(`players.${it}`), whole(stats[it])] as const,
  );
  return (
    <>
      <dl class="totals">
        {totals.map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {stats.rulesets.length > 0 && (
        <table class="figures">
          <Headings names={[say('players.plainRules'), ...totals.map(([name]) => name)]} />
          <tbody>
            {stats.rulesets.map(({ ruleset, games, wins, captures }) => (
              <tr key={rulesetName(ruleset)}>
                <th scope="row">{rulesetName(ruleset)}</th>
                <td>{whole(games)}</td>
                <td>{whole(wins)}</td>
                <td>{whole(captures)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

/** What one can do about another player. */
function Dealings({ player: { id, bot } }: { player: Player }): JSX.Element {
  const { error, run } = useAction();
  const blocks = useResource(BLOCKS);
  const isBlocked = blocks.value?.some(({ player }) => player.id === id);
  return (
    <div class="row">
      {isBlocked && (
        <button onClick={() => run(() => api().unblockPlayer(id))}>{say('shell.unblock')}</button>
      )}
      {isBlocked === false && (
        <>
          <a class="button" href={withQuery('#/queue', { partner: id, withBots: bot ? 1 : null })}>
            {say('players.queueTogether')}
          </a>
          <Risky
            label={say('shell.block')}
            yes={say('players.block.yes')}
            warning={say('players.block.warning')}
            onConfirm={() => run(() => api().blockPlayer(id))}
          />
        </>
      )}
      <Alert text={error} />
      <Alert text={blocks.error} retry={blocks.reload} />
    </div>
  );
}
