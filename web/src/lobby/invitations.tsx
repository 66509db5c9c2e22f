import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PlayerField } from '../players/player-field.js';
import { PlainError } from '../shell/failures.js';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { linkTo } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { Alert, Form, Select } from '../shell/widgets.js';
import { colourName } from '../text/names.js';
import { personName } from '../text/names.js';
import { say } from '../words/say.js';

/** Who has been asked by name and has yet to answer. */
export function Invitations({ game }: { game: Game }): JSX.Element {
  const { error, run } = useAction();
  return (
    <>
      {game.invited.length > 0 && (
        <ul class="items" aria-label={say('lobby.invited')}>
          {game.invited.map(({ player, heldSeat }) => (
            <li key={player.id}>
              <span class="about">
                <a href={linkTo('players', player.id)}>
                  <bdi>{personName(player)}</bdi>
                </a>
                <small>{say('lobby.invited.state', { hasSeat: heldSeat !== null })}</small>
              </span>
              {may(game, 'withdrawInvitation') && (
                <button onClick={() => run(() => api().withdrawInvitation(game.id, player.id))}>
                  {say('lobby.invite.withdraw')}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      <Alert text={error} />
      {may(game, 'invitePlayer') && <Invite game={game} />}
    </>
  );
}

function Invite({ game }: { game: Game }): JSX.Element {
  const { error, run } = useAction();
  const [isOpen, setOpen] = useState(false);
  const [playerId, setPlayerId] = useState('');
  const [wanted, setWanted] = useState('');
  const open = game.seats.filter((it) => it.open).map(({ seat }) => seat);
  const seat = open.find((it) => String(it) === wanted);
  const invite = async (): Promise<void> => {
    if (!playerId) throw new PlainError(say('lobby.invite.nobody'));
    await api().invitePlayer(game.id, { playerId, seat });
    setPlayerId('');
    setOpen(false);
  };
  return (
    <>
      <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {say('lobby.invite.open')}
      </button>
      {isOpen && (
        <Form onSubmit={() => run(invite)}>
          <PlayerField
            label={say('lobby.invite.whom')}
            nobody={say('lobby.invite.choose')}
            value={playerId}
            onChange={setPlayerId}
          />
          <div class="share">
            <Select
              label={say('lobby.invite.hold')}
              value={seat ?? ''}
              options={[['', say('shell.no')], ...open.map((it) => [it, colourName(it)] as const)]}
              onChange={setWanted}
            />
            <button class="primary">{say('lobby.invite')}</button>
          </div>
          <Alert text={error} />
        </Form>
      )}
    </>
  );
}
