import { type Game, randomKey, type Seat } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SeatList } from '../game/seat-list.js';
import { ReplaceLinks, ShareLink } from '../game/share.js';
import { useResource } from '../shell/cache.js';
import { useAction, useTitle } from '../shell/hooks.js';
import { bookOfGame } from '../shell/resources.js';
import { may } from '../shell/rights.js';
import { accountLink, go, linkTo } from '../shell/routes.js';
import { api, asPlayer, usePlayer } from '../shell/session.js';
import { Alert, Risky, Select } from '../shell/widgets.js';
import { HowToPlay } from '../teach/how-to-play.js';
import { moment } from '../text/times.js';
import { capitalised, type Level, LEVELS, rulesetName } from '../text/words.js';
import { clockText } from './clock-fields.js';
import { Invitations } from './invitations.js';
import { NameField } from './name-field.js';

/** A table that is not yet full. `invite` is the code of the link that led here. */
export function WaitingRoom({ game, invite }: { game: Game; invite?: string }): JSX.Element {
  const player = usePlayer();
  const { error, run } = useAction();

  const [level, setLevel] = useState<Level>('easy');
  const { id, expiresAt } = game;

  const isInvited = game.invited.some((it) => it.player.id === player?.id);
  // A visitor has no rights until they are a guest, which sitting down makes them.
  const mayJoin = player
    ? may(game, 'joinGame')
    : invite !== undefined || game.visibility === 'public';
  const book = useResource(bookOfGame(id, { invite })).value;
  useTitle('Waiting for players');

  const join = async (seat: number): Promise<void> => {
    // Added after the commitment was seen, it keeps even the service from knowing the deal in advance.
    const entropy = game.origin === 'seeded' ? undefined : randomKey();
    await (await asPlayer()).joinGame(id, { seat, invite, entropy, rules: 'any' });
    go(linkTo('games', id));
  };
  const quit = (request: Promise<Game>): Promise<void> => request.then(() => go('#/'));
  const offers = ({ seat, player: sitter, bot }: Seat): JSX.Element | null => {
    const isHeld = game.invited.some((it) => it.heldSeat === seat && it.player.id !== player?.id);
    if (sitter || bot)
      return may(game, 'freeSeat') && seat !== game.you ? (
        <button onClick={() => run(() => api().freeSeat(id, seat))}>Free the seat</button>
      ) : null;
    return (
      <>
        {mayJoin && !isHeld && (
          <button class="primary" onClick={() => run(() => join(seat))}>
            Sit here
          </button>
        )}
        {may(game, 'seatBots') && !isHeld && (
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
        <a href={linkTo('players', game.host.id)}>
          <bdi>{game.host.name}</bdi>
        </a>{' '}
        is the host. Play begins when every seat is taken, with {clockText(game)}.
        {game.turnSeconds && game.onTimeout === 'resign' && ' Whoever runs out of time resigns.'}
        {expiresAt && (
          <>
            {' '}
            Unless it fills, the table lapses on{' '}
            <time dateTime={expiresAt}>{moment(expiresAt)}</time>.
          </>
        )}
      </p>
      {game.warnings.map(({ code, detail }) => (
        <p key={code} role="note" class="warning">
          {detail}
        </p>
      ))}
      {mayJoin && <NameField />}
      {mayJoin && !player && (
        <p class="muted">
          Played before? <a href={accountLink()}>Sign in first</a>, and you come back here.
        </p>
      )}
      <SeatList game={game} extra={offers} />
      <Alert text={error} />
      {player && game.you === null && !mayJoin && !game.invite && (
        <p class="muted">No seat at this table is open to you.</p>
      )}
      {game.invite && (
        <ShareLink key={game.invite} label="Invitation link" link={linkTo('join', game.invite)} />
      )}
      <Invitations game={game} />
      {may(game, 'seatBots') && (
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
        {may(game, 'leaveGame') && (
          <button onClick={() => run(() => quit(api().leaveGame(id)))}>
            {isInvited ? 'Decline' : 'Leave my seat'}
          </button>
        )}
        <ReplaceLinks game={game} />
        {may(game, 'cancelGame') && (
          <Risky
            label="Call the game off"
            warning="The table closes for everyone."
            onConfirm={() => run(() => quit(api().cancelGame(id)))}
          />
        )}
      </div>
    </section>
  );
}
