/** The rights to sit down at a table and to give its seats away, which have the most conditions. */
import { message } from '../../platform/words/message.js';
import { IDLE_DAYS, idleSeats } from '../model/absence.js';
import { peopleOf } from '../model/notices.js';
import { hasFixedLineUp, openSeats } from '../model/seating.js';
import type { StoredGame } from '../store/stored-game.js';
import {
  all,
  type Condition,
  ended,
  hasSight,
  holdsInviteCode,
  host,
  inPlay,
  isAskedToTakeOver,
  isPlaying,
  isWaiting,
  knownBy,
  mayReturn,
  member,
  must,
  player,
  roomInLog,
  waiting,
  when,
} from './conditions.js';
import { roomForSubstitute } from './referee-rights.js';
import { type Circumstances, type Visit, visitOf } from './visit.js';

function circumstancesOf({ circumstances }: Visit): Circumstances {
  if (!circumstances) throw new Error('This right was judged without its circumstances');
  return circumstances;
}

function isWelcome(visit: Visit): boolean {
  const { blockers } = circumstancesOf(visit);
  const mightJoin = isWaiting(visit) || isAskedToTakeOver(visit);
  return !mightJoin || !peopleOf(visit.game.state).some((id) => blockers.has(id));
}

const seatFree = all(
  ({ seat }) => (seat === null ? null : ['ALREADY_SEATED', message('seat.yoursAlready', { seat })]),
  must(({ game }) => game.state.startedAt === null, 'SEAT_TAKEN', message('seat.allTaken')),
  waiting,
  roomInLog,
  must(
    ({ game, who }) => openSeats(game.state, who.playerId).length > 0,
    'SEAT_TAKEN',
    message('seat.allTakenOrHeld'),
  ),
);

export const joins = all(
  player,
  knownBy(hasSight, holdsInviteCode, mayReturn),
  must(isWelcome, 'FORBIDDEN', message('seat.unwelcome')),
  when(isAskedToTakeOver, roomForSubstitute, seatFree),
);

/** A waiting table whose people can still be changed. */
export const beingArranged = all(
  waiting,
  must(({ game }) => !hasFixedLineUp(game.state), 'FORBIDDEN', message('rated.sameLineUp')),
);

/** The caller's visit to the rematch of the game, if it has one. */
export function visitToRematch(visit: Visit): Visit | null {
  const { rematch } = circumstancesOf(visit);
  return rematch && visitOf(visit.who, rematch, visit.now, {}, visit.circumstances);
}

/** Whether one who asks for a rematch that exists is asking for a seat in it. */
export function seeksSeat(old: Visit, rematch: Visit): boolean {
  return old.seat !== null && rematch.seat === null;
}

/** The game's rematch, unless the caller has been shut out of it. */
export function knownRematchOf(old: Visit): StoredGame | null {
  const rematch = visitToRematch(old);
  return rematch && (hasSight(rematch) || mayReturn(rematch)) ? rematch.game : null;
}

/** Having played the old game gives no right to a rematch that exists: its own rights decide. */
const entersRematch: Condition = (old) => {
  const rematch = visitToRematch(old);
  if (!rematch) return null;
  if (!knownRematchOf(old)) return ['FORBIDDEN', message('rematch.notInvited')];
  return seeksSeat(old, rematch) ? joins(rematch) : null;
};

export const asksForRematch = all(
  member,
  ended,
  must(({ game }) => !game.importedBy, 'FORBIDDEN', message('rematch.imported')),
  entersRematch,
);

const handsOverIdleSeat = all(
  inPlay,
  must(
    ({ game, now }) => idleSeats(game.state, now).length > 0,
    'SEAT_NOT_IDLE',
    message('seat.noneIdle', { days: IDLE_DAYS }),
  ),
);

const fillsSeats = all(
  // Those who are at a table with no host must still be able to start.
  when(
    ({ game: { state }, seat }) =>
      seat === null || !(state.hasHostLeft === true || state.settings.hostless),
    host,
  ),
  waiting,
  must(({ game }) => !game.state.settings.rated, 'FORBIDDEN', message('rated.noBots')),
);

export const seatsBots = when(isPlaying, handsOverIdleSeat, fillsSeats);
