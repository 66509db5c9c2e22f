/** What happens when people pause, stay away or give up. */
import { seatsOfTeam, type WrittenMove } from '../../engine/index.js';
import { range } from '../../lib/lists.js';
import { ApiError } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import type { BotLevel } from './bot-levels.js';
import { EntryBuilder } from './entry-builder.js';
import type { GameEvent, NewEntry } from './events.js';
import {
  type GameState,
  hasEnded,
  isAway,
  isInPlay,
  isPaused,
  openWaits,
  seatAt,
  type Wait,
} from './game.js';
import { requireRoomInLog } from './log-limits.js';
import { moveBy } from './moving.js';
import type { Cause } from './table-events.js';

/** The bot that plays for a person. It is not the strongest, so that staying away does not pay. */
export const STAND_IN: BotLevel = 'easy';

export const ABANDONED: GameEvent = { type: 'GameEnded', winner: null, reason: 'abandoned' };

const MISSES_BEFORE_HANDOVER = 3;
export const IDLE_DAYS = 30;
const IDLE_MS = IDLE_DAYS * 24 * 60 * 60_000;

export function resign(game: GameState, seat: number, cause: Cause): NewEntry | null {
  if (seatAt(game, seat).resigned) return null;
  const entry = new EntryBuilder(game);
  if (cause === 'timeout') entry.record({ type: 'TurnTimedOut', seat });
  entry.record({ type: 'PlayerResigned', seat, level: STAND_IN, cause });
  entry.record(...aftermathOfResigning(entry.game));
  return pauseIfAgreed(entry).by(cause === 'timeout' ? 'timeout' : 'player', seat);
}

/** The concessions, and perhaps the ending, that follow from who has resigned. */
export function aftermathOfResigning(game: GameState): GameEvent[] {
  if (!game.seats.some(isInPlay)) return [ABANDONED];
  const { ruleset, conceded } = game.play;
  const hasGivenUp = (team: number): boolean => {
    const seats = seatsOfTeam(ruleset, team).map((seat) => seatAt(game, seat));
    return seats.some(({ resigned }) => resigned) && !seats.some(isInPlay);
  };
  const standing = range(ruleset.teams).filter((team) => !conceded.includes(team));
  const [winner, ...rivals] = standing.filter((team) => !hasGivenUp(team));
  const events = standing
    .filter(hasGivenUp)
    .map((team): GameEvent => ({ type: 'TeamConceded', team }));
  const isWon = winner !== undefined && rivals.length === 0;
  return isWon ? [...events, { type: 'GameEnded', winner, reason: 'resignation' }] : events;
}

/** The stand-in's move for a seat whose time has run out. */
export function missTurn(game: GameState, seat: number, written: WrittenMove): NewEntry {
  const prelude: GameEvent[] = [{ type: 'TurnTimedOut', seat }];
  if (seatAt(game, seat).misses + 1 >= MISSES_BEFORE_HANDOVER) {
    prelude.push({ type: 'SeatHandedOver', seat, level: STAND_IN, cause: 'timeout' });
  }
  const newEntry = moveBy('timeout', game, seat, written, prelude);
  return {
    ...newEntry,
    events: pauseIfAgreed(new EntryBuilder(game).record(...newEntry.events)).events,
  };
}

/** From when an awaited seat counts as idle. In a game with deadlines it never does. */
export function idleAt({ deadline, since }: Wait): number | null {
  return deadline === null ? since + IDLE_MS : null;
}

export function idleSeats(game: GameState, now: number): number[] {
  return openWaits(game)
    .filter((wait) => now >= (idleAt(wait) ?? Infinity) && !seatAt(game, wait.seat).bot)
    .map((wait) => wait.seat);
}

/** Where there is no deadline, the others may give a seat that keeps them waiting to a bot. */
export function handOverIdle(
  game: GameState,
  bySeat: number,
  wanted: number | null,
  now: number,
): NewEntry | null {
  const idle = idleSeats(game, now);
  // In an exchange, the one who asks may be among the idle.
  const seat = wanted ?? idle.find((other) => other !== bySeat) ?? idle[0];
  if (seat === undefined || !idle.includes(seat))
    throw new ApiError('SEAT_NOT_IDLE', message('seat.notIdle', { days: IDLE_DAYS }));
  const entry = new EntryBuilder(game).record({
    type: 'SeatHandedOver',
    seat,
    level: STAND_IN,
    cause: 'idle',
  });
  return pauseIfAgreed(entry).by('player', bySeat);
}

/** Gives up a game to which nobody has come back. */
export function abandon(game: GameState): NewEntry | null {
  return new EntryBuilder(game).record({ type: 'NobodyReturned' }, ABANDONED).by('system', null);
}

export function reclaim(game: GameState, seat: number): NewEntry | null {
  return comeBack(game, seat).by('player', seat);
}

export function requestPause(game: GameState, seat: number): NewEntry | null {
  const entry = comeBack(game, seat);
  if (!isPaused(game) && !seatAt(game, seat).wantsPause)
    entry.record({ type: 'PauseRequested', seat });
  return pauseIfAgreed(entry).by('player', seat);
}

/** Resumes a paused game, or withdraws a request that the others have not yet joined. */
export function resume(game: GameState, seat: number): NewEntry | null {
  const entry = comeBack(game, seat);
  if (isPaused(game)) entry.record({ type: 'GameResumed', seat });
  else if (seatAt(game, seat).wantsPause) entry.record({ type: 'PauseWithdrawn', seat });
  return entry.by('player', seat);
}

export function setAutoPlay(game: GameState, seat: number, autoPlay: boolean): NewEntry | null {
  if (seatAt(game, seat).autoPlay === autoPlay) return null;
  if (autoPlay) requireRoomInLog(game);
  return new EntryBuilder(game)
    .record({ type: 'AutoPlayChanged', seat, autoPlay })
    .by('player', seat);
}

/** Gives each seat back the milliseconds that an outage cost it. */
export function refundTime(game: GameState, lost: ReadonlyMap<number, number>): NewEntry | null {
  const entry = new EntryBuilder(game);
  for (const [seat, milliseconds] of lost) {
    const seconds = Math.ceil(milliseconds / 1000);
    if (seconds > 0) entry.record({ type: 'DeadlineExtended', seat, seconds });
  }
  return entry.by('system', null);
}

/** A person who acts in a running game is evidently back. */
function comeBack(game: GameState, seat: number): EntryBuilder {
  const entry = new EntryBuilder(game);
  return isAway(seatAt(game, seat)) ? entry.record({ type: 'SeatReclaimed', seat }) : entry;
}

/** People who are away have no say, or one of them could keep the others from ever pausing. */
function pauseIfAgreed(entry: EntryBuilder): EntryBuilder {
  const { game } = entry;
  const present = game.seats.filter((seat) => isInPlay(seat) && !isAway(seat));
  const isAgreed = present.length > 0 && present.every(({ wantsPause }) => wantsPause);
  return isAgreed && !hasEnded(game) && !isPaused(game)
    ? entry.record({ type: 'GamePaused' })
    : entry;
}
