import { nth } from '../../lib/lists.js';
import { EVENTS } from '../model/catalogue.js';
import type { GameEvent } from '../model/events.js';

type EventType = GameEvent['type'];

/** An event as it is stored: its type and then its values. That is half the size of an object. */
export type PackedEvent = readonly [EventType | number, ...unknown[]];

/** The commonest types are stored as their place in this list, so it may grow only at its end. */
const NUMBERED: readonly EventType[] = [
  'TurnStarted',
  'MarbleMoved',
  'MarbleCaptured',
  'CardPlayed',
  'CardDiscarded',
  'CardsDealt',
  'DiceRolled',
  'DiePlayed',
  'DiceLost',
  'TurnSkipped',
];

export function pack(event: GameEvent): PackedEvent {
  const values = event as unknown as Readonly<Record<string, unknown>>;
  const number = NUMBERED.indexOf(event.type);
  const fields = EVENTS[event.type].fields.map((field) => values[field]);
  return [number < 0 ? event.type : number, ...fields];
}

/** A field that was added after an event was stored reads as null. */
export function unpack(packed: PackedEvent): GameEvent {
  const type = typeof packed[0] === 'number' ? nth(NUMBERED, packed[0]) : packed[0];
  const event: Record<string, unknown> = { type };
  EVENTS[type].fields.forEach((field, index) => (event[field] = packed[index + 1] ?? null));
  return event as unknown as GameEvent;
}
