/** What the log says of the hands that are being played. */
import type { Entry, GameEvent } from 'marbled/client';

export function hasFolded(entries: readonly Entry[], seat: number | null): boolean {
  return sinceTheDeal(entries).some((event) => event.type === 'HandFolded' && event.seat === seat);
}

/** The card that a seat got in the exchange, until it next moves. */
export function giftTo(entries: readonly Entry[], seat: number | null): string | null {
  const events = sinceTheDeal(entries).filter((event) => 'seat' in event && event.seat === seat);
  const gift = events.find((event) => event.type === 'GiftReceived')?.gift ?? null;
  const hasMoved = events.some(({ type }) => type === 'CardPlayed' || type === 'CardDiscarded');
  return hasMoved ? null : gift;
}

function sinceTheDeal(entries: readonly Entry[]): GameEvent[] {
  const isDeal = ({ type }: GameEvent): boolean => type === 'CardsDealt';
  const last = entries.findLastIndex(({ events }) => events.some(isDeal));
  const events = last < 0 ? [] : entries.slice(last).flatMap((entry) => entry.events);
  return events.slice(events.findLastIndex(isDeal));
}
