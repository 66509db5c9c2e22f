/** Banks, quiet time and vacation. Another player's schedule is private, but the log has what it adds. */
import type { Entry, Game, Seat } from 'marbled/client';
import type { JSX } from 'preact';
import { clockText, takesVacation } from '../lobby/clock-fields.js';
import { useResource } from '../shell/cache.js';
import { Deadline, useNow } from '../shell/deadline.js';
import { SCHEDULE } from '../shell/resources.js';
import { accountLink } from '../shell/routes.js';
import { sentences } from '../text/joining.js';
import { duration, moment } from '../text/times.js';
import { say } from '../words/say.js';

interface Props {
  readonly game: Game;
  readonly entries: readonly Entry[];
  readonly seat: Seat;
}

/** What a seat's deadline holds besides the turn's own time. */
export function deadlineNote(game: Game, entries: readonly Entry[], seat: number): string {
  const hasBank = (game.seats[seat]?.bankSeconds ?? 0) > 0;
  if (restOf(game, entries, seat) > 0)
    return say('game.clock.extras', { extras: hasBank ? 'both' : 'rest' });
  return hasBank ? say('game.clock.extras', { extras: 'bank' }) : '';
}

export function SeatClock({ game, entries, seat: { seat, bankSeconds, bot } }: Props): JSX.Element {
  const now = useNow();
  const deadline = game.waitingFor.find((it) => it.seat === seat)?.deadline;
  const left = deadline ? Math.max(0, Date.parse(deadline) - now) / 1000 : Infinity;
  const rest = restOf(game, entries, seat);
  const bank = Math.min(bankSeconds ?? 0, left);
  // How much of the time off still lies ahead is private, so some of the bank may be gone already.
  const bankKey = rest > 0 && left - rest < bank ? 'game.clock.bankAtMost' : 'game.clock.bank';
  return (
    <>
      {bankSeconds !== null && !bot && (
        <small>
          {bank > 0 ? say(bankKey, { time: duration(bank) }) : say('game.clock.bankGone')}
        </small>
      )}
      {rest > 0 && <small>{say('game.clock.timeOff', { time: duration(rest) })}</small>}
    </>
  );
}

/** How the game is timed, and whether it counts. */
export function Terms({ game }: { game: Game }): JSX.Element | null {
  const { turnSeconds, gameSeconds, endsAt, quietTime, rated, you } = game;
  const hasVacation = quietTime && takesVacation(game);
  const vacationUntil = useResource({ ...SCHEDULE, enabled: hasVacation && you !== null }).value
    ?.vacationUntil;
  if (!turnSeconds && !gameSeconds && !rated) return null;
  return (
    <p class="terms muted">
      {sentences(rated && say('game.rated'), (turnSeconds ?? gameSeconds) && clockText(game))}{' '}
      {endsAt && <Deadline at={endsAt} />}{' '}
      {quietTime && you !== null && (
        <a href={accountLink()}>
          {hasVacation && vacationUntil
            ? say('account.vacation.until', { when: moment(vacationUntil) })
            : say('game.clock.setYours')}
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
