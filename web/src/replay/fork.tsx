import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { go, linkTo } from '../shell/routes.js';
import { asPlayer, usePlayer } from '../shell/session.js';
import { noteSighting } from '../shell/sightings.js';
import { Alert } from '../shell/widgets.js';
import { seatName } from '../text/names.js';
import { say } from '../words/say.js';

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
        {isOver
          ? say('replay.fork.over')
          : say('replay.fork.about', { name: seatName(game, seat) })}
      </p>
      <div class="row spread">
        <button disabled={isOver} onClick={() => run(() => fork(true))}>
          {say('replay.fork.bots')}
        </button>
        <button disabled={isOver} onClick={() => run(() => fork(false))}>
          {say('replay.fork.friends')}
        </button>
      </div>
      <Alert text={error} />
    </section>
  );
}
