/** Asking to play again, at a table that someone has already set up for it. */
import { EntryBuilder } from './entry-builder.js';
import type { NewEntry } from './events.js';
import { type GameState, isInvited, seatOf } from './game.js';
import { requireRoomInLog } from './log-limits.js';
import { join, openSeats } from './seating.js';

/**
 * Seats the one who asks, if they played. Unless they are answering an invitation, those of `welcome`
 * who have left or declined are invited again, so that nobody waits for a person who was never told.
 */
export function askAgain(
  table: GameState,
  old: GameState,
  playerId: string,
  welcome: readonly string[],
): NewEntry | null {
  const entry = new EntryBuilder(table);
  const oldSeatIfOpen = (id: string): number | null =>
    openSeats(entry.game, id).find((seat) => seat === seatOf(old, id)) ?? null;

  if (seatOf(old, playerId) !== null && seatOf(table, playerId) === null) {
    const seat = isInvited(table, playerId) ? null : oldSeatIfOpen(playerId);
    entry.record(...(join(table, playerId, { seat })?.events ?? []));
  }
  const missing = welcome.filter(
    (id) => seatOf(entry.game, id) === null && !isInvited(entry.game, id),
  );
  for (const id of isInvited(table, playerId) ? [] : missing) {
    if (entry.game.status !== 'waiting' || openSeats(entry.game, id).length === 0) break;
    requireRoomInLog(table);
    entry.record({ type: 'PlayerInvited', playerId: id, heldSeat: oldSeatIfOpen(id) });
  }
  return entry.by('player', seatOf(entry.game, playerId));
}
