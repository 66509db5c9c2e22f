/** What a host, or the operator, can do to a game over its players' heads. */
import { ApiError, invalidInput } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import { EntryBuilder } from './entry-builder.js';
import type { NewEntry } from './events.js';
import { type GameState, isEmpty, isInvited, isPaused, seatAt } from './game.js';
import { holderOf, requireSeat } from './seating.js';
import { LONGEST_TURN_SECONDS } from './table-events.js';

/** The longest turn can be given as long again. */
const FURTHEST_DEADLINE_MS = 2 * LONGEST_TURN_SECONDS * 1000;

/** Takes a seat from its player or bot, or from the one it is held for. */
export function freeSeat(game: GameState, seat: number): NewEntry | null {
  requireSeat(game, seat, 'seat');
  if (isEmpty(seatAt(game, seat))) {
    const holder = holderOf(game, seat);
    return holder ? withdrawInvitation(game, holder) : null;
  }
  return new EntryBuilder(game).record({ type: 'SeatFreed', seat }).by('host', null);
}

export function withdrawInvitation(game: GameState, playerId: string): NewEntry | null {
  if (!isInvited(game, playerId)) throw new ApiError('NOT_FOUND', message('invitation.notTheirs'));
  return new EntryBuilder(game).record({ type: 'InvitationWithdrawn', playerId }).by('host', null);
}

export function pauseAsHost(game: GameState): NewEntry | null {
  if (isPaused(game)) return null;
  return new EntryBuilder(game).record({ type: 'GamePaused' }).by('host', null);
}

export function resumeAsHost(game: GameState): NewEntry | null {
  if (!isPaused(game)) return null;
  return new EntryBuilder(game).record({ type: 'GameResumedByHost' }).by('host', null);
}

/** For every person whom the game waits for, or will once it resumes. */
export function addTime(game: GameState, seconds: number, now: number): NewEntry | null {
  const entry = new EntryBuilder(game);
  for (const { seat, deadline } of game.clock.waits) {
    if (deadline === null || seatAt(game, seat).bot) continue;
    if (deadline + seconds * 1000 - (game.clock.pausedAt ?? now) > FURTHEST_DEADLINE_MS)
      throw invalidInput('seconds', message('deadline.tooFar'));
    entry.record({ type: 'TimeAdded', seat, seconds });
  }
  return entry.by('host', null);
}

export function endByHost(game: GameState, winner: number | null): NewEntry | null {
  if (!canBeNamedWinner(game, winner)) {
    const last = game.settings.ruleset.teams - 1;
    throw invalidInput('winner', `must be a team from 0 to ${last} that has not conceded.`);
  }
  return new EntryBuilder(game)
    .record({ type: 'GameEnded', winner, reason: 'host' })
    .by('host', null);
}

export function canBeNamedWinner({ play }: GameState, winner: number | null): boolean {
  return winner === null || (winner < play.ruleset.teams && !play.conceded.includes(winner));
}

export function endByOperator(game: GameState): NewEntry | null {
  return new EntryBuilder(game)
    .record({ type: 'GameEnded', winner: null, reason: 'operator' })
    .by('system', null);
}
