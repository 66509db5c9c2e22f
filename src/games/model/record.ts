/** How a log is shown, and written as a record. The service, `LocalGame` and the arena all write it here. */
import type { PlayState, Ruleset, Viewer } from '../../engine/index.js';
import { type Entry, moveSeenBy, playerIdsIn, seenBy, type SeenEvent } from './events.js';
import type { GameState } from './game.js';

/** The format of every record that is written. */
export const RECORD_FORMAT = 'marbled.game/2';

/** The formats that are read. Every record of the first also fits the second. */
export const RECORD_FORMATS = ['marbled.game/1', RECORD_FORMAT] as const;

export interface ShownEntry {
  readonly version: number;
  readonly at: Date;
  readonly seat: number | null;
  readonly move: string | null;
  readonly by: string;
  readonly events: readonly SeenEvent[];
}

export interface RecordedPlayer {
  readonly id: string;
  readonly name: string;
  /** Written only for a bot account, so a record of people is as earlier releases read it. */
  readonly bot?: boolean;
}

export interface WrittenRecord<Shown> {
  readonly format: string;
  readonly id: string;
  readonly ruleset: Ruleset;
  readonly status: string;
  readonly result: PlayState['result'];
  readonly players: readonly RecordedPlayer[];
  readonly entries: readonly Shown[];
}

export function shownTo(viewer: Viewer, entry: Entry): ShownEntry {
  const { version, at, seat, by, events } = entry;
  return {
    version,
    at: new Date(at),
    seat,
    move: moveSeenBy(viewer, entry),
    by,
    events: events.map((event) => seenBy(viewer, event)),
  };
}

/** A record is made to be passed on, so before the end it shows no hand, not even its reader's. */
export function viewerOfRecord({ endedAt }: GameState): Viewer {
  return endedAt === null ? 'spectator' : 'all';
}

/** `shown` is the same log as `entries`, as `viewerOfRecord` sees it. */
export function recordOf<Shown>(
  { id, state }: { readonly id: string; readonly state: GameState },
  entries: readonly Entry[],
  shown: readonly Shown[],
  playerOf: (playerId: string) => Omit<RecordedPlayer, 'id'>,
): WrittenRecord<Shown> {
  return {
    format: RECORD_FORMAT,
    id,
    ruleset: state.settings.ruleset,
    status: state.status,
    result: state.play.result,
    players: playerIdsIn(entries).map((it) => {
      const { name, bot } = playerOf(it);
      return { id: it, name, ...(bot && { bot }) };
    }),
    entries: shown,
  };
}
