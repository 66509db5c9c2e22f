import type { Game, Seat } from 'marbled/client';
import type { JSX } from 'preact';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { linkTo } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { Alert, Check, Risky } from '../shell/widgets.js';
import { sentences } from '../text/joining.js';
import { teamName } from '../text/names.js';
import { say } from '../words/say.js';
import { ReplaceLinks, ShareLink } from './share.js';
import { Substitutes } from './substitutes.js';

/** What a seated player can do besides moving. Each result comes back on the game's stream. */
export function GameMenu({ game }: { game: Game }): JSX.Element | null {
  const { error, run } = useAction(game.version);
  const mine = game.seats.find(({ seat, resigned }) => seat === game.you && !resigned);
  if (!mine || !may(game, 'updateSeat')) return null;
  const { id } = game;
  return (
    <section class="panel menu" aria-label={say('game.menu')}>
      <details>
        <summary>{say('game.menu.options')}</summary>
        <div class="stack">
          <Check
            checked={mine.autoPlay}
            onChange={(autoPlay) => run(() => api().updateSeat(id, { autoPlay }))}
          >
            {say('game.menu.autoPlay')}
          </Check>
          {game.watch && (
            <ShareLink
              key={game.watch}
              label={say('game.menu.watchLink')}
              link={linkTo('games', id, game.watch)}
            />
          )}
          <Substitutes game={game} />
          <div class="row">
            {may(game, 'pauseGame') && !game.paused && !mine.wantsPause && (
              <button onClick={() => run(() => api().pauseGame(id))}>
                {say('game.menu.askPause')}
              </button>
            )}
            <ReplaceLinks game={game} />
            {may(game, 'resignGame') && (
              <Risky
                label={say('game.resign')}
                warning={sentences(
                  costOfResigning(game, mine),
                  game.rated && say('game.resign.rated'),
                )}
                yes={say('game.resign.yes')}
                onConfirm={() => run(() => api().resignGame(id))}
              />
            )}
          </div>
        </div>
      </details>
      <Alert text={error} />
    </section>
  );
}

function costOfResigning(game: Game, mine: Seat): string {
  const others = game.seats.filter((it) => it !== mine && it.player && !it.resigned);
  if (others.length === 0) return say('game.resign.endsAll');
  if (others.some(({ team }) => team === mine.team)) return say('game.resign.teamGoesOn');
  const [winner, ...rivals] = new Set(
    game.seats
      .map(({ team }) => team)
      .filter((team) => team !== mine.team && !game.conceded.includes(team)),
  );
  return winner !== undefined && rivals.length === 0
    ? say('game.resign.givesWin', { team: teamName(game, winner) })
    : say('game.resign.othersGoOn');
}
