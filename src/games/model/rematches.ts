/** Asking to play again, at a table that someone has already set up for it. */
import { EntryBuilder } from './entry-builder.js';
import type { NewEntry } from './events.js';
import { type GameState, isInvited, seatAt, seatOf } from './game.js';
import { requireRoomInLog } from './log-limits.js';
import { join, openSeats } from './seating.js';

/**
 * Seats the one who asks, if they seek a seat. Unless they are answering an invitation, those of `welcome`
 * who have left or declined are invited again, so that nobody waits for a person who was never told.
 */
export function askAgain(
  table: GameState,
  old: GameState,
  { playerId, seeksSeat }: { readonly playerId: string; readonly seeksSeat: boolean },
  welcome: readonly string[],
): NewEntry | null {
  const entry = new EntryBuilder(table);
  const oldSeatIfOpen = (id: string): number | null =>
    openSeats(entry.game, id).find((seat) => seat === seatOf(old, id)) ?? null;

  if (seeksSeat) {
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

/** Those who sit at a waiting rematch or are invited to it. Any other game has none. */
export function rematchGuests({ settings, status, seats, invited }: GameState): string[] {
  if (!settings.rematchOf || status !== 'waiting') return [];
  return [...seats, ...invited].flatMap(({ playerId }) => playerId ?? []);
}

/** Whoever the host takes a seat or an invitation from may not come back by asking. */
export function mayReturnAfter(
  mayReturn: readonly string[],
  before: GameState,
  { events }: NewEntry,
): readonly string[] {
  if (mayReturn.length === 0) return mayReturn;
  const removed = events.map((event) => {
    if (event.type === 'SeatFreed') return seatAt(before, event.seat).playerId;
    return event.type === 'InvitationWithdrawn' ? event.playerId : null;
  });
  return mayReturn.filter((id) => !removed.includes(id));
}
