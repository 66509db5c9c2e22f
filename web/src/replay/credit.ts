import type { EntryWithGame } from 'marbled/client';

/** Whether a bot made the entry's move in a person's seat. */
export function isStandIn({ seat, move, by, game }: EntryWithGame): boolean {
  const isPersons = game.seats.some((it) => it.seat === seat && it.player);
  return isPersons && move !== null && (by === 'bot' || by === 'timeout');
}
