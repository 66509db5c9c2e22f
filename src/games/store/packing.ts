import { EVENTS } from '../model/catalogue.js';
import type { GameEvent } from '../model/events.js';

/** An event as it is stored: its type and then its values. That is half the size of an object. */
export type PackedEvent = readonly [GameEvent['type'], ...unknown[]];

export function pack(event: GameEvent): PackedEvent {
  const values = event as unknown as Readonly<Record<string, unknown>>;
  return [event.type, ...EVENTS[event.type].fields.map((field) => values[field])];
}

/** A field that was added after an event was stored reads as null. */
export function unpack(packed: PackedEvent): GameEvent {
  const [type] = packed;
  const event: Record<string, unknown> = { type };
  EVENTS[type].fields.forEach((field, index) => (event[field] = packed[index + 1] ?? null));
  return event as unknown as GameEvent;
}
