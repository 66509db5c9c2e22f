import type { Entry, Game, Seat } from 'marbled/client';
import type { ComponentChildren, JSX } from 'preact';
import { Badge } from '../pieces/badge.js';
import { linkTo } from '../shell/routes.js';
import { counted, ratingMove, seatName } from '../text/words.js';
import { SeatClock } from './clocks.js';
import { hasFolded } from './deal.js';

interface Props {
  readonly game: Game;
  /** The log of a game that is being followed, for what only it tells. */
  readonly entries?: readonly Entry[];
  /** What to show at the end of a seat's row. */
  readonly extra?: (seat: Seat) => ComponentChildren;
}

export function SeatList({ game, entries, extra }: Props): JSX.Element {
  // The players of an upload, or of a game on this device, are only names.
  const hasProfiles = game.origin !== 'import' && game.origin !== 'local';
  const hasClocks = game.status === 'playing' && (game.quietTime || game.bankSeconds !== null);
  return (
    <ul class="seats" aria-label="Seats">
      {game.seats.map((seat) => (
        <li
          key={seat.seat}
          aria-current={!game.expiresAt && game.waitingFor.some((it) => it.seat === seat.seat)}
        >
          <Badge seat={seat.seat} />
          <span class="about">
            {seat.player && hasProfiles ? (
              <a href={linkTo('players', seat.player.id)}>
                <bdi>{seatName(game, seat.seat)}</bdi>
              </a>
            ) : (
              <bdi>{seatName(game, seat.seat)}</bdi>
            )}
            <small>{factsOf(game, seat, entries ?? []).join(' · ')}</small>
            {entries && hasClocks && <SeatClock game={game} entries={entries} seat={seat} />}
            {seat.ratingChange && <small>rating {ratingMove(seat.ratingChange)}</small>}
          </span>
          {extra?.(seat)}
        </li>
      ))}
    </ul>
  );
}

function factsOf(game: Game, seat: Seat, entries: readonly Entry[]): string[] {
  const isAwaited = game.waitingFor.some((it) => it.seat === seat.seat);
  const hasTeams = game.ruleset.teams < game.ruleset.seats;
  const myTeam = game.you === null ? null : game.seats[game.you]?.team;
  const heldFor = game.invited.find(({ heldSeat }) => heldSeat === seat.seat)?.player.name;
  const side = seat.team === myTeam ? 'partner' : `team ${seat.team + 1}`;
  const standIn = game.result || game.expiresAt ? '' : ': a bot plays';
  const facts = [
    seat.seat === game.you ? 'you' : hasTeams && side,
    seat.cards > 0 && counted(seat.cards, 'card'),
    game.phase === 'play' && hasFolded(entries, seat.seat) && 'folded',
    game.phase === 'exchange' && !game.paused && (isAwaited ? 'choosing' : 'has chosen'),
    seat.player && seat.bot && `${seat.resigned ? 'resigned' : 'away'}${standIn}`,
    seat.wantsPause && !game.paused && 'asks to pause',
    heldFor && `held for ${heldFor}`,
  ];
  return facts.filter((fact) => typeof fact === 'string');
}
