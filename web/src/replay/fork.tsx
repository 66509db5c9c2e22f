import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { noteCommitment } from '../shell/commitments.js';
import { useAction } from '../shell/hooks.js';
import { go, linkTo } from '../shell/routes.js';
import { asPlayer } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { seatName } from '../text/words.js';

interface Props {
  /** The game at the version to play on from. */
  readonly game: Game;
  readonly seat: number;
  readonly watch: string | undefined;
}

export function Fork({ game, seat, watch }: Props): JSX.Element {
  const { error, run } = useAction();
  const fork = async (withBots: boolean): Promise<void> => {
    const others = game.seats.filter((it) => withBots && it.seat !== seat);
    const bots = others.map((it) => ({ seat: it.seat, level: 'easy' as const }));
    const made = await (
      await asPlayer()
    ).forkGame(game.id, { at: game.version, seat, bots, watch, hints: withBots });
    noteCommitment(made);
    go(linkTo('games', made.id));
  };
  const isOver = game.position.turn === null;
  return (
    <section class="panel">
      <p class="muted">
        Play on from here in <bdi>{seatName(game, seat)}</bdi>’s seat, with fresh luck.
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
