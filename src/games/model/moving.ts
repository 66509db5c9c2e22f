import { decide, isRefusal, type WrittenMove } from '../../engine/index.js';
import { illegalMove } from '../../rulesets/move-input.js';
import type { Actor, GameEvent, NewEntry } from './events.js';
import { chanceOf, type GameState, isAway, seatAt } from './game.js';

export function playerMove(game: GameState, seat: number, written: WrittenMove): NewEntry {
  const isBack = isAway(seatAt(game, seat));
  return moveBy('player', game, seat, written, isBack ? [{ type: 'SeatReclaimed', seat }] : []);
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
  const goesOnPlaying = (by === 'player' || by === 'plan') && seatAt(game, seat).wantsPause;
  const lapses: GameEvent[] = goesOnPlaying ? [{ type: 'PauseWithdrawn', seat }] : [];
  return {
    seat,
    move: outcome.move.move,
    by,
    events: [...prelude, ...lapses, ...outcome.events],
  };
}
