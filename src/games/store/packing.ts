import { EVENTS, type GameEvent, upcast } from '../model/events.js';

type EventType = GameEvent['type'];

/** An event as it is stored: its type and then its values. That is half the size of an object. */
export type PackedEvent = readonly [EventType | number, ...unknown[]];

const TYPE_STORED_AS = new Map(
  (Object.keys(EVENTS) as EventType[]).map((type) => [EVENTS[type].storedAs, type]),
);

export function pack(event: GameEvent): PackedEvent {
  const { storedAs = event.type, fields } = EVENTS[event.type];
  const values: Readonly<Record<string, unknown>> = event;
  return [storedAs, ...Object.keys(fields).map((name) => values[name])];
}

export function unpack([storedAs, ...values]: PackedEvent): GameEvent {
  const type = typeof storedAs === 'number' ? TYPE_STORED_AS.get(storedAs) : storedAs;
  if (!type || !(type in EVENTS)) throw new Error(`No event is stored as ${storedAs}`);
  const names = Object.keys(EVENTS[type].fields);
  const event: { type: EventType } & Record<string, unknown> = { type };
  for (const [index, name] of names.slice(0, values.length).entries()) event[name] = values[index];
  return values.length < names.length ? upcast(event) : (event as GameEvent);
}
