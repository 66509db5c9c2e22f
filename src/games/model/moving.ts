import {
  decide,
  isRefusal,
  parseMove,
  type Refusal,
  type WrittenMove,
} from '../../engine/index.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import type { Actor, Deed, GameEvent } from './events.js';
import { chanceOf, type GameState, isAway, isPaused, seatAt } from './game.js';

export function readMove(text: string): WrittenMove {
  const written = parseMove(text);
  if (written) return written;
  throw invalidInput(
    'move',
    'is not in move notation, such as 5H:t3-t8, JS:t3=t40, 9C:discard or d6:b0-t0.',
  );
}

export function illegalMove({ reason, detail, hole }: Refusal): ApiError {
  return new ApiError('ILLEGAL_MOVE', detail, { reason, hole });
}

/** A person's move. `seen` is the version that they chose it at, if they said. */
export function playerMove(
  game: GameState,
  seat: number,
  written: WrittenMove,
  seen: number | null,
): Deed {
  requireTurn(game, seat, seen);
  const isBack = isAway(seatAt(game, seat));
  return moveBy('player', game, written, isBack ? [{ type: 'SeatReclaimed', seat }] : []);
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
  if (game.play.turn !== seat) {
    throw new ApiError('NOT_YOUR_TURN', `It is the turn of seat ${game.play.turn}.`);
  }
}

/** Every move comes through here: a person's, a bot's, and one that is made for a person. */
export function moveBy(
  by: Actor,
  game: GameState,
  written: WrittenMove,
  prelude: readonly GameEvent[] = [],
): Deed {
  const outcome = decide(game.play, written, chanceOf(game));
  if (isRefusal(outcome)) throw illegalMove(outcome);
  return {
    seat: game.play.turn,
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
