import type { Game, Seat } from 'marbled/client';
import type { JSX } from 'preact';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { linkTo } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { Alert, Check, Risky } from '../shell/widgets.js';
import { teamName } from '../text/words.js';
import { ReplaceLinks, ShareLink } from './share.js';

/** What a seated player can do besides moving. Each result comes back on the game's stream. */
export function GameMenu({ game }: { game: Game }): JSX.Element | null {
  const { error, run } = useAction(game.version);
  const mine = game.seats.find(({ seat, resigned }) => seat === game.you && !resigned);
  if (!mine || !may(game, 'updateSeat')) return null;
  const { id } = game;
  return (
    <section class="panel menu" aria-label="Table">
      <details>
        <summary>Table options</summary>
        <div class="stack">
          <Check
            checked={mine.autoPlay}
            onChange={(autoPlay) => run(() => api().updateSeat(id, { autoPlay }))}
          >
            Play for me when I have only one move
          </Check>
          {game.watch && (
            <ShareLink
              key={game.watch}
              label="Link for spectators"
              link={linkTo('games', id, game.watch)}
            />
          )}
          <div class="row">
            {may(game, 'pauseGame') && !game.paused && !mine.wantsPause && (
              <button onClick={() => run(() => api().pauseGame(id))}>Ask for a pause</button>
            )}
            <ReplaceLinks game={game} />
            {may(game, 'resignGame') && (
              <Risky
                label="Resign"
                warning={`${costOfResigning(game, mine)}${game.rated ? ' It counts as a loss in your rating.' : ''}`}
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
  if (others.length === 0) return 'The game ends at once, with no winner.';
  if (others.some(({ team }) => team === mine.team))
    return 'A bot takes your seat for the rest of the game, and your team plays on.';
  const [winner, ...rivals] = new Set(
    game.seats
      .map(({ team }) => team)
      .filter((team) => team !== mine.team && !game.conceded.includes(team)),
  );
  return winner !== undefined && rivals.length === 0
    ? `The game ends at once, with a win for ${teamName(game, winner)}.`
    : 'You lose. The others play on, and a bot that cannot win moves your marbles.';
}
