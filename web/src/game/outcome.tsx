import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { may } from '../shell/rights.js';
import { linkTo } from '../shell/routes.js';
import { sentences } from '../text/joining.js';
import { ratingMove, resultText } from '../text/names.js';
import { AfterGame } from '../tournaments/own-game.js';
import { say } from '../words/say.js';
import { Rematch } from './rematch.js';

interface Props {
  readonly game: Game;
  /** The last move in words. */
  readonly news: string;
  readonly watch: string | undefined;
}

export function Outcome({ game, news, watch }: Props): JSX.Element {
  const mine = game.seats.find(({ seat }) => seat === game.you);
  const hasWon =
    mine &&
    (!mine.resigned || game.conceded.includes(mine.team)) &&
    mine.team === game.result?.winner;
  return (
    <section class="panel turn mine outcome">
      <h2>{say(hasWon ? 'game.won' : 'game.over')}</h2>
      <p role="status">{resultText(game)}</p>
      {mine?.ratingChange && (
        <p role="status">
          {sentences(
            say('game.ratingNow', ratingMove(mine.ratingChange)),
            mine.ratingChange.outcome === 'uncredited' && say('game.uncredited'),
          )}
        </p>
      )}
      {game.rated && game.whyUnrated === 'ended-early' && game.startedAt && (
        <p>{say('game.endedEarly')}</p>
      )}
      {news && <p class="words muted">{news}</p>}
      {game.tournamentId && <AfterGame id={game.tournamentId} gameId={game.id} watch={watch} />}
      {may(game, 'gameReview') && game.startedAt && (
        <div class="row spread">
          <a class="button primary" href={linkTo('replay', game.id, watch)}>
            {say('game.toReplay')}
          </a>
          <Rematch game={game} watch={watch} />
        </div>
      )}
    </section>
  );
}
