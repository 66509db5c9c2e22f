import type { Game, Seat } from 'marbled/client';
import type { ComponentChildren, JSX } from 'preact';
import { Badge } from '../pieces/badge.js';
import { counted, seatName } from '../text/words.js';

interface Props {
  readonly game: Game;
  /** What to show at the end of a seat's row. */
  readonly extra?: (seat: Seat) => ComponentChildren;
}

export function SeatList({ game, extra }: Props): JSX.Element {
  return (
    <ul class="seats" aria-label="Seats">
      {game.seats.map((seat) => (
        <li key={seat.seat} aria-current={game.waitingFor.some((it) => it.seat === seat.seat)}>
          <Badge seat={seat.seat} />
          <span class="about">
            <bdi>{seatName(game, seat.seat)}</bdi>
            <small>{factsOf(game, seat).join(' · ')}</small>
          </span>
          {extra?.(seat)}
        </li>
      ))}
    </ul>
  );
}

function factsOf(game: Game, seat: Seat): string[] {
  const hasTeams = game.ruleset.teams < game.ruleset.seats;
  const myTeam = game.you === null ? null : game.seats[game.you]?.team;
  const heldFor = game.invited.find(({ heldSeat }) => heldSeat === seat.seat)?.player.name;
  const side = seat.team === myTeam ? 'partner' : `team ${seat.team + 1}`;
  const facts = [
    seat.seat === game.you ? 'you' : hasTeams && side,
    seat.cards > 0 && counted(seat.cards, 'card'),
    seat.player && seat.bot && `${seat.resigned ? 'resigned' : 'away'}: a bot plays`,
    seat.wantsPause && !game.paused && 'asks to pause',
    heldFor && `held for ${heldFor}`,
  ];
  return facts.filter((fact) => typeof fact === 'string');
}
