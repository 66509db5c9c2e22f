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
import { sentences, SLOT, withElement } from '../text/joining.js';
import { type Level, levelChoices, personName, rulesetName } from '../text/names.js';
import { moment } from '../text/times.js';
import { say } from '../words/say.js';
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
  useTitle(say('lobby.room.title'));

  const join = async (seat: number): Promise<void> => {
    // Added after the commitment was seen, it keeps even the service from knowing the deal in advance.
    const entropy = game.origin === 'seeded' ? undefined : randomKey();
    await (await asPlayer(invite)).joinGame(id, { seat, invite, entropy, rules: 'any' });
    go(linkTo('games', id));
  };
  const quit = (request: Promise<Game>): Promise<void> => request.then(() => go('#/'));
  const offers = ({ seat, player: sitter, bot }: Seat): JSX.Element | null => {
    const isHeld = game.invited.some((it) => it.heldSeat === seat && it.player.id !== player?.id);
    if (sitter || bot)
      return may(game, 'freeSeat') && seat !== game.you ? (
        <button onClick={() => run(() => api().freeSeat(id, seat))}>
          {say('lobby.room.free')}
        </button>
      ) : null;
    return (
      <>
        {mayJoin && !isHeld && (
          <button class="primary" onClick={() => run(() => join(seat))}>
            {say('lobby.room.sit')}
          </button>
        )}
        {may(game, 'seatBots') && !isHeld && (
          <button onClick={() => run(() => api().seatBots(id, { seat, level }))}>
            {say('lobby.room.addBot')}
          </button>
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
        {!game.hostless &&
          withElement(
            say('lobby.room.host', { name: SLOT }),
            <a href={linkTo('players', game.host.id)}>
              <bdi>{personName(game.host)}</bdi>
            </a>,
          )}{' '}
        {sentences(
          say('lobby.room.begins'),
          game.rated && say('game.rated'),
          clockText(game),
          game.turnSeconds && game.onTimeout === 'resign' && say('lobby.room.strict'),
        )}{' '}
        {expiresAt &&
          withElement(
            say('lobby.room.lapses', { when: SLOT }),
            <time dateTime={expiresAt}>{moment(expiresAt)}</time>,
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
          {say('lobby.room.playedBefore')}{' '}
          <a href={accountLink()}>{say('lobby.room.signInFirst')}</a>
        </p>
      )}
      <SeatList game={game} extra={offers} />
      <Alert text={error} />
      {player && game.you === null && !mayJoin && !game.invite && (
        <p class="muted">{say('lobby.room.noSeat')}</p>
      )}
      {game.invite && (
        <ShareLink
          key={game.invite}
          label={say('lobby.room.link')}
          link={linkTo('join', game.invite)}
        />
      )}
      <Invitations game={game} />
      {may(game, 'seatBots') && (
        <div class="share">
          <Select
            label={say('shell.bots')}
            value={level}
            options={levelChoices()}
            onChange={(it) => setLevel(it as Level)}
          />
          <button onClick={() => run(() => api().seatBots(id, { level }))}>
            {say('lobby.room.fill')}
          </button>
        </div>
      )}
      <div class="row">
        {may(game, 'leaveGame') && (
          <button onClick={() => run(() => quit(api().leaveGame(id)))}>
            {say(isInvited ? 'lobby.room.decline' : 'lobby.room.leave')}
          </button>
        )}
        <ReplaceLinks game={game} />
        {may(game, 'cancelGame') && (
          <Risky
            label={say('lobby.room.cancel')}
            yes={say('lobby.room.cancel.yes')}
            warning={say('lobby.room.cancel.warning')}
            onConfirm={() => run(() => quit(api().cancelGame(id)))}
          />
        )}
      </div>
    </section>
  );
}
