import {
  eventFor,
  type EventsOf,
  type PlayEvent,
  type Ruleset,
  type SeenPlayEvent,
  type Viewer,
} from '../../engine/index.js';
import type { BotLevel } from './bot-levels.js';

export const ORIGINS = ['normal', 'seeded', 'fork', 'import'] as const;
export const VISIBILITIES = ['private', 'public'] as const;
export const TIMEOUT_ACTIONS = ['bot', 'resign'] as const;
export const ACTORS = ['player', 'bot', 'timeout', 'auto', 'system'] as const;
export const END_REASONS = ['home', 'resignation', 'abandoned', 'expired', 'cancelled'] as const;
export const CAUSES = ['choice', 'timeout', 'idle', 'deleted'] as const;

export const LONGEST_TURN_SECONDS = 30 * 24 * 60 * 60;
export const METADATA_BYTES = 2048;

export type Visibility = (typeof VISIBILITIES)[number];
export type TimeoutAction = (typeof TIMEOUT_ACTIONS)[number];
export type Actor = (typeof ACTORS)[number];
export type Cause = (typeof CAUSES)[number];

/** What is fixed when a game is made. */
export interface Settings {
  readonly ruleset: Ruleset;
  readonly rulesVersion: number;
  readonly origin: (typeof ORIGINS)[number];
  readonly visibility: Visibility;
  readonly hostId: string;
  readonly metadata: Readonly<Record<string, unknown>>;
  readonly dealer: number | null;
  readonly turnSeconds: number | null;
  readonly onTimeout: TimeoutAction;
  readonly hints: boolean;
  readonly forkOf: string | null;
  readonly forkAt: number | null;
  readonly rematchOf: string | null;
  readonly commitment: string;
  readonly seed: string;
}

/** The fields of each event about who sits at the table, as against the play on it. */
export interface TableEventFields {
  GameCreated: Settings & { entropy: string | null };
  PlayerJoined: { seat: number; playerId: string; entropy: string | null };
  PlayerLeft: { seat: number; playerId: string };
  PlayerInvited: { playerId: string; heldSeat: number | null };
  InvitationDeclined: { playerId: string };
  BotSeated: { seat: number; level: BotLevel };
  GameStarted: object;
  PlayerResigned: { seat: number; level: BotLevel; cause: Cause };
  TurnTimedOut: { seat: number };
  SeatHandedOver: { seat: number; level: BotLevel; cause: Cause };
  SeatReclaimed: { seat: number };
  AutoPlayChanged: { seat: number; autoPlay: boolean };
  PauseRequested: { seat: number };
  PauseWithdrawn: { seat: number };
  GamePaused: object;
  GameResumed: { seat: number };
  DeadlineExtended: { seat: number; seconds: number };
}

export type TableEvent = EventsOf<TableEventFields>;
export type GameEvent = TableEvent | PlayEvent;
export type GameCreated = Extract<GameEvent, { type: 'GameCreated' }>;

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

export type SeenEvent =
  | SeenPlayEvent
  | Exclude<TableEvent, GameCreated>
  | (Omit<GameCreated, 'seed'> & { readonly seed: string | null });

const TABLE_EVENTS: Readonly<Record<keyof TableEventFields, true>> = {
  GameCreated: true,
  PlayerJoined: true,
  PlayerLeft: true,
  PlayerInvited: true,
  InvitationDeclined: true,
  BotSeated: true,
  GameStarted: true,
  PlayerResigned: true,
  TurnTimedOut: true,
  SeatHandedOver: true,
  SeatReclaimed: true,
  AutoPlayChanged: true,
  PauseRequested: true,
  PauseWithdrawn: true,
  GamePaused: true,
  GameResumed: true,
  DeadlineExtended: true,
};

export function isPlayEvent(event: GameEvent): event is PlayEvent {
  return !(event.type in TABLE_EVENTS);
}

/** The only way by which an event leaves the service. */
export function seenBy(viewer: Viewer, event: GameEvent): SeenEvent {
  if (isPlayEvent(event)) return eventFor(event, viewer);
  return event.type === 'GameCreated' && viewer !== 'all' ? { ...event, seed: null } : event;
}
