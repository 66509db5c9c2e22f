/** What a host who does not play, or the operator, can do to a running game. */
import { ApiError } from '../../platform/errors.js';
import { EntryBuilder } from './entry-builder.js';
import type { NewEntry } from './events.js';
import { type GameState, hasEnded } from './game.js';

/** Whether the game was ended over its players' heads, so that it says nothing of their play. */
export function wasStopped({ play }: GameState): boolean {
  return play.result?.reason === 'host' || play.result?.reason === 'operator';
}

export function endByOperator(game: GameState): NewEntry | null {
  if (hasEnded(game)) throw new ApiError('GAME_NOT_RUNNING', 'The game has ended.');
  return new EntryBuilder(game)
    .record({ type: 'GameEnded', winner: null, reason: 'operator' })
    .by('system', null);
}
