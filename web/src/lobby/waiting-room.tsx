import { type Game, randomKey, type Seat } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SeatList } from '../game/seat-list.js';
import { ShareLink } from '../game/share.js';
import { useAction, useLoad, useTitle } from '../shell/hooks.js';
import { accountLink, go, linkTo } from '../shell/routes.js';
import { api, asPlayer, usePlayer } from '../shell/session.js';
import { Alert, Risky, Select } from '../shell/widgets.js';
import { HowToPlay } from '../teach/how-to-play.js';
import { duration } from '../text/times.js';
import { capitalised, type Level, LEVELS, rulesetName } from '../text/words.js';
import { NameField } from './name-field.js';

/** A table that is not yet full. `invite` is the code of the link that led here. */
export function WaitingRoom({ game, invite }: { game: Game; invite?: string }): JSX.Element {
  const player = usePlayer();
  const { error, run } = useAction();
  const [name, setName] = useState('');
  const [level, setLevel] = useState<Level>('easy');
  const { id, turnSeconds } = game;
  const isHost = game.host.id === player?.id;
  const isInvited = game.invited.some((it) => it.player.id === player?.id);
  const mayJoin =
    game.you === null &&
    (isHost || isInvited || invite !== undefined || game.visibility === 'public');
  const book = useLoad((signal) => api().rules({ ruleset: game.ruleset }, { signal }), []).value;
  useTitle('Waiting for players');

  const join = async (seat: number): Promise<void> => {
    // Added after the commitment was seen, it keeps even the service from knowing the deal in advance.
    const entropy = game.origin === 'seeded' ? undefined : randomKey();
    await (await asPlayer(name)).joinGame(id, { seat, invite, entropy });
    go(linkTo('games', id));
  };
  const quit = (request: Promise<Game>): Promise<void> => request.then(() => go('#/'));
  const offers = ({ seat, player: sitter, bot }: Seat): JSX.Element | null => {
    const isHeld = game.invited.some((it) => it.heldSeat === seat && it.player.id !== player?.id);
    if (sitter || bot) return null;
    return (
      <>
        {mayJoin && !isHeld && (
          <button class="primary" onClick={() => run(() => join(seat))}>
            Sit here
          </button>
        )}
        {isHost && (
          <button onClick={() => run(() => api().seatBots(id, { seat, level }))}>Add a bot</button>
        )}
      </>
    );
  };

  return (
    <section class="panel narrow waiting">
      <header>
<h1>{rulesetName(game.ruleset)}</h1>
{book && <HowToPlay book={book} />}
</header>
      <p class="muted">
        <bdi>{game.host.name}</bdi> is the host. Play begins when every seat is taken, with{' '}
        {turnSeconds ? `${duration(turnSeconds)} for each turn` : 'no time limit'}.
      </p>
      {mayJoin && <NameField name={name} onChange={setName} />}
      {mayJoin && !player && (
        <p class="muted">
          Played before? <a href={accountLink()}>Sign in first</a>, and you come back here.
        </p>
      )}
      <SeatList game={game} extra={offers} />
      {game.invite && <ShareLink label="Invitation link" link={linkTo('join', game.invite)} />}
      {isHost && (
        <div class="share">
          <Select
            label="Bots"
            value={level}
            options={LEVELS.map((it) => [it, capitalised(it)])}
            onChange={(it) => setLevel(it as Level)}
          />
          <button onClick={() => run(() => api().seatBots(id, { level }))}>
            Fill the table with bots
          </button>
        </div>
      )}
      <div class="row">
        {(game.you !== null || isInvited) && (
          <button onClick={() => run(() => quit(api().leaveGame(id)))}>
            {isInvited ? 'Decline' : 'Leave my seat'}
          </button>
        )}
        {isHost && (
          <Risky
            label="Call the game off"
            warning="The table closes for everyone."
            onConfirm={() => run(() => quit(api().cancelGame(id)))}
          />
        )}
      </div>
      <Alert text={error} />
    </section>
  );
}
