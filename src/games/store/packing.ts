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
  const packed: [EventType | number, ...unknown[]] = [storedAs];
  for (const name in fields) packed.push(values[name]);
  // Optional fields at the end take no room.
  while (packed.at(-1) === undefined) packed.pop();
  return packed;
}

export function unpack([storedAs, ...values]: PackedEvent): GameEvent {
  const type = typeof storedAs === 'number' ? TYPE_STORED_AS.get(storedAs) : storedAs;
  if (!type || !(type in EVENTS)) throw new Error(`No event is stored as ${storedAs}`);
  const { fields } = EVENTS[type];
  const names = Object.keys(fields);
  const event: { type: EventType } & Record<string, unknown> = { type };
  for (const [index, name] of names.slice(0, values.length).entries()) {
    if (values[index] !== null || !fields[name]?.optional) event[name] = values[index];
  }
  return values.length < names.length ? upcast(event) : (event as GameEvent);
}
