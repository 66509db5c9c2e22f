/** The limit on a whole game's time. */
import { rulesOf, wayToGo } from '../../engine/index.js';
import type { GameEvent, NewEntry } from './events.js';
import { type GameState, isPaused } from './game.js';

/** When the game's time is up, while that time is running. */
export function timeUpAt(game: GameState): number | null {
  const isRunning = game.status === 'playing' && !isPaused(game);
  return isRunning ? (game.clock.limit?.endsAt ?? null) : null;
}

/** The team with the least way to go wins, unless it has conceded. If two are level, none does. */
export function endingOnTime({ play }: GameState): GameEvent {
  const ways = wayToGo(rulesOf(play), play.marbles).map((way, team) =>
    play.conceded.includes(team) ? Infinity : way,
  );
  const least = Math.min(...ways);
  const isLevel = ways.indexOf(least) !== ways.lastIndexOf(least);
  return { type: 'GameEnded', winner: isLevel ? null : ways.indexOf(least), reason: 'time' };
}

export function endOnTime(game: GameState): NewEntry {
  return { seat: null, move: null, by: 'system', events: [endingOnTime(game)] };
}

/** Gives the game back the milliseconds that an outage cost it. */
export function refundLimit(lost: number): NewEntry | null {
  const event: GameEvent = { type: 'TimeLimitExtended', seconds: Math.ceil(lost / 1000) };
  return lost > 0 ? { seat: null, move: null, by: 'system', events: [event] } : null;
}
