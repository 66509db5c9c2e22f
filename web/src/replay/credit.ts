import type { EntryWithGame } from 'marbled/client';
import { seatName } from '../text/words.js';

/** Whether a bot made the entry's move in a person's seat. */
export function isStandIn({ seat, move, by, game }: EntryWithGame): boolean {
  const isPersons = game.seats.some((it) => it.seat === seat && it.player);
  return isPersons && move !== null && (by === 'bot' || by === 'timeout');
}

export function moverOf(entry: EntryWithGame): string {
  return `${seatName(entry.game, entry.seat ?? 0)}${isStandIn(entry) ? '’s bot' : ''}`;
}
