import { decide, isRefusal, type WrittenMove } from '../../engine/index.js';
import { ApiError } from '../../platform/errors.js';
import { illegalMove } from '../../rulesets/move-input.js';
import type { Actor, GameEvent, NewEntry } from './events.js';
import {
  chanceOf,
  type GameState,
  isAway,
  isExchanging,
  isPaused,
  seatAt,
  waitOf,
} from './game.js';
import { isOverlong } from './log-limits.js';

/** A person's move. `seen` is the version that they chose it at, if they said. */
export function playerMove(
  game: GameState,
  seat: number,
  written: WrittenMove,
  seen: number | null,
): NewEntry {
  requireTurn(game, seat, seen);
  if (isOverlong(game))
    throw new ApiError('LIMIT_REACHED', 'The game has run so long that bots finish it.');
  const isBack = isAway(seatAt(game, seat));
  return moveBy('player', game, seat, written, isBack ? [{ type: 'SeatReclaimed', seat }] : []);
}

export function requireTurn(game: GameState, seat: number, seen: number | null): void {
  requireRunning(game);
  if (isPaused(game))
    throw new ApiError('GAME_NOT_RUNNING', 'The game is paused. Resume it first.');
  requireNotResigned(game, seat);
  if (seen !== null && (seen < seatAt(game, seat).decisionVersion || seen > game.version)) {
    const detail = `You chose at version ${seen}, but the game is at ${game.version}. Look again.`;
    throw new ApiError('STALE_VERSION', detail);
  }
  if (waitOf(game, seat)) return;
  const detail = isExchanging(game)
    ? 'You have chosen your card, and the others have yet to.'
    : `It is the turn of seat ${game.play.turn}.`;
  throw new ApiError('NOT_YOUR_TURN', detail);
}

/** Every move comes through here: a person's, a bot's, and one that is made for a person. */
export function moveBy(
  by: Actor,
  game: GameState,
  seat: number,
  written: WrittenMove,
  prelude: readonly GameEvent[] = [],
): NewEntry {
  const outcome = decide(game.play, written, chanceOf(game), seat);
  if (isRefusal(outcome)) throw illegalMove(outcome);
  return {
    seat,
    move: outcome.move.move,
    by,
    events: [...prelude, ...outcome.events],
  };
}

export function requireRunning({ status }: GameState): void {
  if (status === 'playing') return;
  const detail = status === 'waiting' ? 'The game has not begun.' : 'The game has ended.';
  throw new ApiError('GAME_NOT_RUNNING', detail);
}

export function requireNotResigned(game: GameState, seat: number): void {
  if (seatAt(game, seat).resigned)
    throw new ApiError('FORBIDDEN', 'You have resigned from this game.');
}
