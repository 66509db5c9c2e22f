import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { linkTo } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { Alert, Risky, Select } from '../shell/widgets.js';
import { duration } from '../text/times.js';
import { teamName } from '../text/words.js';
import { ReplaceLinks, ShareLink } from './share.js';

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
  const ending = winner === null ? 'no winner' : `a win for ${teamName(game, winner)}`;
  return (
    <section class="panel" aria-label="Host">
      <header>
        <h2>You are the host</h2>
        {may(game, paused ? 'resumeGame' : 'pauseGame') && (
          <button onClick={() => run(() => (paused ? api().resumeGame(id) : api().pauseGame(id)))}>
            {paused ? 'Resume' : 'Pause'}
          </button>
        )}
      </header>
      <details>
        <summary>Host’s options</summary>
        <div class="stack">
          {may(game, 'extendDeadline') && (
            <div class="share">
              <Select
                label="More time for this turn"
                value={seconds}
                options={EXTRA_SECONDS.map((it) => [it, duration(it)])}
                onChange={(it) => setSeconds(Number(it))}
              />
              <button onClick={() => run(() => api().extendDeadline(id, { seconds }))}>
                Add time
              </button>
            </div>
          )}
          {game.watch && (
            <ShareLink
              key={game.watch}
              label="Link for spectators"
              link={linkTo('games', id, game.watch)}
            />
          )}
          <ReplaceLinks game={game} />
          <div class="row ending">
            <Select
              label="Winner"
              value={winner ?? ''}
              options={[['', 'Nobody'], ...teams.map((it) => [it, teamName(game, it)] as const)]}
              onChange={setChosen}
            />
            <Risky
              label="End the game"
              warning={`It ends at once for everyone, with ${ending}, and counts in no statistics or ratings.`}
              onConfirm={() => run(() => api().endGame(id, { winner }))}
            />
          </div>
        </div>
      </details>
      <Alert text={error} />
    </section>
  );
}
