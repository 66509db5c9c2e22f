/** What bounds a game's log and state. An ordinary game has a few hundred entries, a long one 2,000. */
import { ApiError } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import type { GameState } from './game.js';

const MOST_ENTROPY = 100;
/** From here on a table takes only what brings its start or its end nearer. */
const BUSIEST_TABLE = 1000;
/** From here on only what the play needs is taken, so no flood of other entries can cut it short. */
const BUSIEST_GAME = 10_000;
/** From here on bots play every seat, which ends any game well within `LARGEST_IMPORT`. */
const LONGEST_PLAY = 20_000;

/** An entry may hold the thousand rolls that lead to a stalemate, with three events for each. */
export const LARGEST_IMPORT = { entries: 30_000, eventsInEntry: 4000, entropy: MOST_ENTROPY };

export const FULL_LOG = [
  'LIMIT_REACHED',
  message('game.fullLog', { table: BUSIEST_TABLE, game: BUSIEST_GAME }),
] as const;

/** For a command that a game can do without, and that could be undone and repeated for ever. */
export function requireRoomInLog(game: GameState): void {
  if (hasRoomInLog(game)) return;
  throw new ApiError(...FULL_LOG);
}

export function hasRoomInLog({ version, status }: GameState): boolean {
  return version < (status === 'waiting' ? BUSIEST_TABLE : BUSIEST_GAME);
}

export function requireRoomForEntropy({ entropy }: GameState): void {
  if (entropy.length < MOST_ENTROPY) return;
  const detail = `This game has taken entropy ${MOST_ENTROPY} times. Join without any.`;
  throw new ApiError('LIMIT_REACHED', detail, { field: 'entropy' });
}

export function isOverlong({ version }: GameState): boolean {
  return version >= LONGEST_PLAY;
}
