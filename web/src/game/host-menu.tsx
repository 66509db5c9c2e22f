import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { linkTo } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { Alert, Risky, Select } from '../shell/widgets.js';
import { teamName } from '../text/names.js';
import { duration } from '../text/times.js';
import { say } from '../words/say.js';
import { ReplaceLinks, ShareLink } from './share.js';
import { Substitutes } from './substitutes.js';

const EXTRA_SECONDS = [60, 600, 3600, 86_400, 604_800];

/** What a host who has no seat can do to a running game. */
export function HostMenu({ game }: { game: Game }): JSX.Element | null {
  const { error, run } = useAction();
  const [seconds, setSeconds] = useState(3600);
  const [chosen, setChosen] = useState('');
  const { id, paused, seats, conceded } = game;
  if (!may(game, 'endGame')) return null;
  const teams = [...new Set(seats.map(({ team }) => team))].filter((it) => !conceded.includes(it));
  const winner = teams.find((team) => String(team) === chosen) ?? null;
  const warning =
    winner === null
      ? say('game.host.end.noWinner')
      : say('game.host.end.winner', { team: teamName(game, winner) });
  return (
    <section class="panel" aria-label={say('game.host')}>
      <header>
        <h2>{say('game.host.you')}</h2>
        {may(game, paused ? 'resumeGame' : 'pauseGame') && (
          <button onClick={() => run(() => (paused ? api().resumeGame(id) : api().pauseGame(id)))}>
            {say(paused ? 'game.resume' : 'shell.pause')}
          </button>
        )}
      </header>
      <details>
        <summary>{say('game.host.options')}</summary>
        <div class="stack">
          {may(game, 'extendDeadline') && (
            <div class="share">
              <Select
                label={say('game.host.moreTime')}
                value={seconds}
                options={EXTRA_SECONDS.map((it) => [it, duration(it)])}
                onChange={(it) => setSeconds(Number(it))}
              />
              <button onClick={() => run(() => api().extendDeadline(id, { seconds }))}>
                {say('game.host.addTime')}
              </button>
            </div>
          )}
          {game.watch && (
            <ShareLink
              key={game.watch}
              label={say('game.menu.watchLink')}
              link={linkTo('games', id, game.watch)}
            />
          )}
          <ReplaceLinks game={game} />
          <Substitutes game={game} />
          <div class="row ending">
            <Select
              label={say('game.host.winner')}
              value={winner ?? ''}
              options={[
                ['', say('game.host.nobody')],
                ...teams.map((it) => [it, teamName(game, it)] as const),
              ]}
              onChange={setChosen}
            />
            <Risky
              label={say('game.host.end')}
              warning={warning}
              yes={say('game.host.end.yes')}
              onConfirm={() => run(() => api().endGame(id, { winner }))}
            />
          </div>
        </div>
      </details>
      <Alert text={error} />
    </section>
  );
}
