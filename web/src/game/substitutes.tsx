import type { Game, Seat } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PlayerField } from '../players/player-field.js';
import { PlainError } from '../shell/failures.js';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { go } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { Alert, Form, Select } from '../shell/widgets.js';
import { sentences } from '../text/joining.js';
import { personName, seatName } from '../text/names.js';
import { say } from '../words/say.js';
import { reopen } from './use-live-game.js';

/** Asks someone to take over a seat of the running game. */
export function Substitutes({ game }: { game: Game }): JSX.Element | null {
  const { error, run } = useAction();
  const [isOpen, setOpen] = useState(false);
  const [playerId, setPlayerId] = useState('');
  const [wanted, setWanted] = useState('');
  if (!may(game, 'substitutePlayer')) return null;
  const seats = game.seats.filter((it) => isToFill(game, it)).map(({ seat }) => seat);
  const seat = seats.find((it) => String(it) === wanted) ?? game.you ?? seats[0] ?? 0;
  const ask = async (): Promise<void> => {
    if (!playerId) throw new PlainError(say('lobby.invite.nobody'));
    await api().substitutePlayer(game.id, seat, { playerId });
    setPlayerId('');
    setOpen(false);
  };
  return (
    <>
      {game.invited.map(
        ({ player, heldSeat }) =>
          heldSeat !== null &&
          seats.includes(heldSeat) && (
            <div key={player.id} class="row spread">
              <p>
                {say('game.substitute.asked', {
                  name: personName(player),
                  former: seatName(game, heldSeat),
                })}
              </p>
              <button onClick={() => run(() => api().withdrawInvitation(game.id, player.id))}>
                {say('lobby.invite.withdraw')}
              </button>
            </div>
          ),
      )}
      <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {say('game.substitute.open')}
      </button>
      {isOpen && (
        <Form onSubmit={() => run(ask)}>
          <p class="muted">
            {sentences(say('game.substitute.about'), game.rated && say('game.substitute.rated'))}
          </p>
          <Select
            label={say('game.substitute.seat')}
            value={seat}
            options={seats.map((it) => [it, seatName(game, it)])}
            onChange={setWanted}
          />
          <PlayerField
            label={say('game.substitute.who')}
            nobody={say('lobby.invite.choose')}
            value={playerId}
            onChange={setPlayerId}
          />
          <button class="primary">{say('lobby.invite')}</button>
        </Form>
      )}
      <Alert text={error} />
    </>
  );
}

/** A host may fill any seat, and a player their own or that of a teammate who has gone. */
function isToFill({ you, seats, conceded }: Game, { seat, team, player, bot }: Seat): boolean {
  if (conceded.includes(team)) return false;
  return (
    you === null || seat === you || (team === seats[you]?.team && player !== null && bot !== null)
  );
}

/** For one who has been asked to take over a seat. */
export function SeatOffer({
  game,
  playerId,
}: {
  game: Game;
  playerId: string | undefined;
}): JSX.Element | null {
  const { error, run } = useAction();
  const seat = game.invited.find(({ player }) => player.id === playerId)?.heldSeat ?? null;
  if (seat === null) return null;
  const take = async (): Promise<void> => {
    await api().joinGame(game.id, { rules: 'any' });
    // The log that is on show was read as a spectator's.
    await reopen(game.id);
  };
  return (
    <>
      <div class="notice">
        <p role="status">{say('game.substitute.offer', { former: seatName(game, seat) })}</p>
      </div>
      <div class="row spread">
        <button class="primary" onClick={() => run(take)}>
          {say('game.substitute.take')}
        </button>
        <button
          onClick={() =>
            run(() =>
              api()
                .leaveGame(game.id)
                .then(() => go('#/')),
            )
          }
        >
          {say('lobby.room.decline')}
        </button>
      </div>
      <Alert text={error} />
    </>
  );
}
