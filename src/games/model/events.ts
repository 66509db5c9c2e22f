import type {
  EventDeclaration,
  EventsOf,
  FieldsOf,
  SeenFieldsOf,
  Viewer,
} from '../../engine/flow/event-declaration.js';
import { redacted, revealsSecret } from '../../engine/flow/event-secrecy.js';
import { PLAY_EVENTS, type PlayEvent, type SeenPlayEvent } from '../../engine/flow/events.js';
import { TABLE_EVENTS } from './table-events.js';

export type TableEvent = EventsOf<FieldsOf<typeof TABLE_EVENTS>>;
export type GameEvent = TableEvent | PlayEvent;
export type SeenEvent = EventsOf<SeenFieldsOf<typeof TABLE_EVENTS>> | SeenPlayEvent;
export type GameCreated = Extract<GameEvent, { type: 'GameCreated' }>;

/** What is fixed when a game is made. */
export type Settings = Omit<GameCreated, 'type' | 'entropy'>;

export const EVENTS: Readonly<Record<GameEvent['type'], EventDeclaration>> = {
  ...TABLE_EVENTS,
  ...PLAY_EVENTS,
};

export const ACTORS = ['player', 'bot', 'timeout', 'auto', 'system', 'host', 'plan'] as const;
export type Actor = (typeof ACTORS)[number];

/** What one accepted command did, before it has a place in the log. */
export interface NewEntry {
  readonly seat: number | null;
  readonly move: string | null;
  readonly by: Actor;
  readonly events: readonly GameEvent[];
}

/** An entry with its place in the log. */
export interface Entry extends NewEntry {
  readonly version: number;
  /** Milliseconds since 1970, as are all times in the model. */
  readonly at: number;
}

export function isPlayEvent(event: GameEvent): event is PlayEvent {
  return event.type in PLAY_EVENTS;
}

/** The only way by which an event leaves the service. */
export function seenBy(viewer: Viewer, event: GameEvent): SeenEvent {
  return redacted(EVENTS, event, viewer) as SeenEvent;
}

/** A gift's notation names its card, so it is shown only with that. */
export function moveSeenBy(viewer: Viewer, { move, events }: NewEntry): string | null {
  const gift = events.find(({ type }) => type === 'GiftChosen');
  return gift && !tellsSecretTo(viewer, gift) ? null : move;
}

export function playerIdsIn(entries: readonly NewEntry[]): string[] {
  const ids = entries.flatMap(({ events }) =>
    events.flatMap((event) => {
      if (event.type === 'ResultCorrected') return event.correctorId ?? [];
      if (event.type === 'PlayerSubstituted' && event.formerId)
        return [event.formerId, event.playerId];
      return 'playerId' in event ? event.playerId : 'hostId' in event ? event.hostId : [];
    }),
  );
  return [...new Set(ids)];
}

export function tellsSecretTo(viewer: Viewer, event: GameEvent): boolean {
  return revealsSecret(EVENTS, event, viewer);
}

/** An event as it was once stored or exported, with the fields that have been added since. */
export function upcast(old: Pick<GameEvent, 'type'>): GameEvent {
  let event = old;
  for (const [name, { formerly, optional }] of Object.entries(EVENTS[old.type].fields)) {
    if (name in event || optional) continue;
    if (formerly === undefined)
      throw new Error(`An old ${old.type} lacks ${name}, which has no \`formerly\``);
    event = { ...event, [name]: formerly };
  }
  return event as GameEvent;
}
