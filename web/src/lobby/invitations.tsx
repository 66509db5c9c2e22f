import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lookOf } from '../pieces/seat-looks.js';
import { PlayerField } from '../players/player-field.js';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { linkTo } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { Alert, Form, Select } from '../shell/widgets.js';

/** Who has been asked by name and has yet to answer. */
export function Invitations({ game }: { game: Game }): JSX.Element {
  const { error, run } = useAction();
  return (
    <>
      {game.invited.length > 0 && (
        <ul class="items" aria-label="Invited">
          {game.invited.map(({ player, heldSeat }) => (
            <li key={player.id}>
              <span class="about">
                <a href={linkTo('players', player.id)}>{player.name}</a>
                <small>is invited{heldSeat !== null && ', with a seat held'}</small>
              </span>
              {may(game, 'withdrawInvitation') && (
                <button onClick={() => run(() => api().withdrawInvitation(game.id, player.id))}>
                  Withdraw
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
    if (!playerId) throw new Error('Choose whom to invite.');
    await api().invitePlayer(game.id, { playerId, seat });
    setPlayerId('');
    setOpen(false);
  };
  return (
    <>
      <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Invite a player…
      </button>
      {isOpen && (
        <Form onSubmit={() => run(invite)}>
          <PlayerField
            label="Whom"
            nobody="Choose a player"
            value={playerId}
            onChange={setPlayerId}
          />
          <div class="share">
            <Select
              label="Hold a seat"
              value={seat ?? ''}
              options={[['', 'No'], ...open.map((it) => [it, lookOf(it).name] as const)]}
              onChange={setWanted}
            />
            <button class="primary">Invite</button>
          </div>
          <Alert text={error} />
        </Form>
      )}
    </>
  );
}
