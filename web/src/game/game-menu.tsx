import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useAction } from '../shell/hooks.js';
import { go, linkTo } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { Alert, Check, Risky } from '../shell/widgets.js';
import { resultText, seatName } from '../text/words.js';
import { ShareLink } from './share.js';

/** What a seated player can do besides moving. Each result comes back on the game's stream. */
export function GameMenu({ game }: { game: Game }): JSX.Element | null {
  const { error, run } = useAction();
  const mine = game.seats.find(({ seat, resigned }) => seat === game.you && !resigned);
  if (!mine) return null;
  const { id } = game;
  const idle = game.waitingFor.find(
    ({ seat, idleAt }) => seat !== game.you && idleAt && Date.parse(idleAt) < Date.now(),
  );
  return (
    <section class="panel menu" aria-label="Table">
      {mine.away && (
        <button class="primary" onClick={() => run(() => api().reclaimSeat(id))}>
          Take my seat back from the bot
        </button>
      )}
      {game.paused && (
        <button class="primary" onClick={() => run(() => api().resumeGame(id))}>
          Resume
        </button>
      )}
      {idle && (
        <button onClick={() => run(() => api().seatBots(id, { seat: idle.seat }))}>
          Let a bot play for {seatName(game, idle.seat)}
        </button>
      )}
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
            <ShareLink label="Link for spectators" link={linkTo('games', id, game.watch)} />
          )}
          <div class="row">
            {!game.paused && (
              <button
                onClick={() =>
                  run(() => (mine.wantsPause ? api().resumeGame(id) : api().pauseGame(id)))
                }
              >
                {mine.wantsPause ? 'Stop asking for a pause' : 'Ask for a pause'}
              </button>
            )}
            <Risky
              label="Resign"
              warning="A bot takes your seat for the rest of the game."
              onConfirm={() => run(() => api().resignGame(id))}
            />
          </div>
        </div>
      </details>
      <Alert text={error} />
    </section>
  );
}

export function Outcome({ game, watch }: { game: Game; watch: string | undefined }): JSX.Element {
  const { error, run } = useAction();
  const mine = game.seats.find(({ seat }) => seat === game.you);
  const hasWon = mine && !mine.resigned && mine.team === game.result?.winner;
  const rematch = async (): Promise<void> =>
    go(linkTo('games', (await api().rematchGame(game.id)).id));
  return (
    <section class="panel turn mine outcome">
      <h2>{hasWon ? 'You won' : 'Game over'}</h2>
      <p role="status">{resultText(game)}.</p>
      <div class="row">
        {game.startedAt && (
          <a class="button primary" href={linkTo('replay', game.id, watch)}>
            Replay and review
          </a>
        )}
        {mine && <button onClick={() => run(rematch)}>Rematch</button>}
      </div>
      <Alert text={error} />
    </section>
  );
}
