/** Banks, quiet time and vacation. Another player's schedule is private, but the log has what it adds. */
import type { Entry, Game, Seat } from 'marbled/client';
import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { useNow } from '../shell/deadline.js';
import { SCHEDULE } from '../shell/resources.js';
import { accountLink } from '../shell/routes.js';
import { duration, moment } from '../text/times.js';
import { listed } from '../text/words.js';

/** Vacation stops the clock only where a turn is at least this long. */
const DAY_SECONDS = 86_400;

interface Props {
  readonly game: Game;
  readonly entries: readonly Entry[];
  readonly seat: Seat;
}

/** What a seat's deadline holds besides the turn's own time. */
export function deadlineNote(game: Game, entries: readonly Entry[], seat: number): string {
  const extras = [
    (game.seats[seat]?.bankSeconds ?? 0) > 0 && 'bank',
    restOf(game, entries, seat) > 0 && 'time off',
  ].filter((it) => typeof it === 'string');
  return extras.length > 0 ? `with ${listed(extras)}` : '';
}

export function SeatClock({ game, entries, seat: { seat, bankSeconds, bot } }: Props): JSX.Element {
  const now = useNow();
  const deadline = game.waitingFor.find((it) => it.seat === seat)?.deadline;
  const left = deadline ? Math.max(0, Date.parse(deadline) - now) / 1000 : Infinity;
  const rest = restOf(game, entries, seat);
  const bank = Math.min(bankSeconds ?? 0, left);
  // How much of the time off still lies ahead is private, so some of the bank may be gone already.
  const bound = rest > 0 && left - rest < bank ? 'at most ' : '';
  return (
    <>
      {bankSeconds !== null && !bot && (
        <small>{bank > 0 ? `bank: ${bound}${duration(bank)}` : 'bank used up'}</small>
      )}
      {rest > 0 && <small>time off: {duration(rest)}</small>}
    </>
  );
}

/** How the game is timed, and whether it counts. */
export function Terms({ game }: { game: Game }): JSX.Element | null {
  const { turnSeconds, bankSeconds, quietTime, rated, you } = game;
  const takesVacation = quietTime && (turnSeconds ?? 0) >= DAY_SECONDS;
  const vacationUntil = useResource({ ...SCHEDULE, enabled: takesVacation && you !== null }).value
    ?.vacationUntil;
  if (!turnSeconds && !rated) return null;
  const bank = bankSeconds ? `, and a bank of ${duration(bankSeconds)}` : '';
  return (
    <p class="terms muted">
      {rated && 'A rated game. '}
      {turnSeconds && `Each turn has ${duration(turnSeconds)}${bank}. `}
      {quietTime &&
        `A clock stops for time off: quiet time${takesVacation ? ' and vacation' : ''}. `}
      {quietTime && you !== null && (
        <a href={accountLink()}>
          {takesVacation && vacationUntil
            ? `You are on vacation until ${moment(vacationUntil)}`
            : 'Set yours'}
        </a>
      )}
    </p>
  );
}

/** For how many seconds an awaited seat's clock stands still, from when it was last set. */
function restOf({ waitingFor, quietTime }: Game, entries: readonly Entry[], seat: number): number {
  if (!quietTime || !waitingFor.some((it) => it.seat === seat && it.deadline)) return 0;
  const started = entries
    .flatMap(({ events }) => events)
    .filter((event) => event.type === 'ClockStarted')
    .findLast((event) => event.seat === seat);
  return started ? Math.floor((started.deadlineIn - started.timeLeft) / 1000) : 0;
}
