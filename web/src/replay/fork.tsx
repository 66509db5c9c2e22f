import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { go, linkTo } from '../shell/routes.js';
import { asPlayer, usePlayer } from '../shell/session.js';
import { noteSighting } from '../shell/sightings.js';
import { Alert } from '../shell/widgets.js';
import { seatName } from '../text/words.js';

interface Props {
  /** The game at the version to play on from. */
  readonly game: Game;
  readonly seat: number;
  readonly watch: string | undefined;
}

export function Fork({ game, seat, watch }: Props): JSX.Element | null {
  const { error, run } = useAction();
  const player = usePlayer();
  const fork = async (withBots: boolean): Promise<void> => {
    const others = game.seats.filter((it) => withBots && it.seat !== seat);
    const bots = others.map((it) => ({ seat: it.seat, level: 'easy' as const }));
    const made = await (
      await asPlayer()
    ).forkGame(game.id, { at: game.version, seat, bots, watch, hints: withBots });
    noteSighting(made);
    go(linkTo('games', made.id));
  };
  // A visitor has no rights until they are a guest, which forking makes them.
  if (player && !may(game, 'forkGame')) return null;
  const isOver = game.phase === 'ended';
  return (
    <section class="panel">
      <p class="muted">
        {isOver ? (
          'The game is over here. Go back a move to play on from there.'
        ) : (
          <>
            Play on from here in <bdi>{seatName(game, seat)}</bdi>’s seat, with fresh luck.
          </>
        )}
      </p>
      <div class="row spread">
        <button disabled={isOver} onClick={() => run(() => fork(true))}>
          Fork with bots
        </button>
        <button disabled={isOver} onClick={() => run(() => fork(false))}>
          Fork with friends
        </button>
      </div>
      <Alert text={error} />
    </section>
  );
}
