import type { Entry, Game, Seat } from 'marbled/client';
import type { ComponentChildren, JSX } from 'preact';
import { Badge } from '../pieces/badge.js';
import { linkTo } from '../shell/routes.js';
import { dotted } from '../text/joining.js';
import { personName, ratingMove, seatName } from '../text/names.js';
import { say } from '../words/say.js';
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
    <ul class="seats" aria-label={say('game.seats')}>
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
            <small>{factsOf(game, seat, entries ?? [])}</small>
            {entries && hasClocks && <SeatClock game={game} entries={entries} seat={seat} />}
            {seat.ratingChange && (
              <small>{say('game.seat.rating', ratingMove(seat.ratingChange))}</small>
            )}
          </span>
          {extra?.(seat)}
        </li>
      ))}
    </ul>
  );
}

function factsOf(game: Game, seat: Seat, entries: readonly Entry[]): string {
  const isAwaited = game.waitingFor.some((it) => it.seat === seat.seat);
  const hasTeams = game.ruleset.teams < game.ruleset.seats;
  const myTeam = game.you === null ? null : game.seats[game.you]?.team;
  const heldFor = game.invited.find(({ heldSeat }) => heldSeat === seat.seat)?.player;
  const side =
    seat.team === myTeam
      ? say('game.seat.partner')
      : say('game.seat.team', { number: seat.team + 1 });
  const toGo = game.wayToGo?.[seat.team];
  const former = game.substitutions.findLast((it) => it.seat === seat.seat)?.formerPlayer;
  const botPlays = !game.result && !game.expiresAt;
  return dotted(
    seat.seat === game.you ? say('game.seat.you') : hasTeams && side,
    seat.cards > 0 && say('game.seat.cards', { count: seat.cards }),
    game.phase === 'play' && hasFolded(entries, seat.seat) && say('game.seat.folded'),
    game.phase === 'exchange' &&
      !game.paused &&
      say(isAwaited ? 'game.seat.choosing' : 'game.seat.chosen'),
    seat.player &&
      seat.bot &&
      say(seat.resigned ? 'game.seat.resigned' : 'game.seat.away', { botPlays }),
    seat.wantsPause && !game.paused && say('game.seat.wantsPause'),
    game.status === 'playing' && toGo !== undefined && say('game.seat.toGo', { count: toGo }),
    former && say('game.seat.tookOver', { name: personName(former) }),
    heldFor && say('game.seat.held', { name: personName(heldFor) }),
  );
}
