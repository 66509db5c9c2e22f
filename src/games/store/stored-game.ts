import { randomUUID } from 'node:crypto';
import type { Tenant } from '../../identity/tenant.js';
import { newId, newSecret, sha256 } from '../../platform/ids.js';
import { message } from '../../platform/words/message.js';
import type { WatchedGame } from '../model/due-actions.js';
import type { Entry } from '../model/events.js';
import type { GameState } from '../model/game.js';
import type { Notice } from '../model/notices.js';
import { rematchGuests } from '../model/rematches.js';

/** The same for a game that does not exist and for one that the caller may not know of. */
export const NO_SUCH_GAME = ['NOT_FOUND', message('game.notFound')] as const;

export interface Codes {
  readonly invite: string;
  readonly watch: string;
}

/** A game as it stands in the database: the state of its log, and what no log may hold. */
export interface StoredGame extends Codes, WatchedGame {
  readonly id: string;
  /** No two commits share one, even if the database goes back in time. Revisions have no order. */
  readonly revision: string;
  readonly importedBy: string | null;
  readonly applicationId: string | null;
  /** The operator has hidden it from all but its own people. */
  readonly hidden: boolean;
  /** Who may come back to a rematch that they have left or declined, with no code or invitation. */
  readonly mayReturn: readonly string[];
  /** A knockout has gone on from its result, which can no longer be corrected. */
  readonly isResultFinal: boolean;
}

/** A game in a list. One whose log is damaged has no state, and must not spoil the rest. */
export interface ListedGame extends Omit<StoredGame, 'state'> {
  readonly state: GameState | null;
}

export function isReadable<Game extends ListedGame>(game: Game): game is Game & StoredGame {
  return game.state !== null;
}

/** An entry, and the game just after it. */
export interface Step {
  readonly entry: Entry;
  readonly state: GameState;
}

export interface RatingChange {
  readonly gameId: string;
  readonly playerId: string;
  readonly at: Date;
  readonly outcome: string;
  readonly rating: number;
  readonly uncertainty: number;
  readonly change: number;
}

export interface IdempotencyKey {
  readonly playerId: string;
  readonly keyHash: string;
  readonly fingerprint: number;
}

/** All that one commit writes for one game. */
export interface Change {
  readonly before: StoredGame | null;
  readonly after: StoredGame;
  readonly steps: readonly Step[];
  readonly notices: readonly Notice[];
  readonly key: IdempotencyKey | null;
  readonly labels?: readonly {
    readonly id: string;
    readonly name: string;
    readonly bot: boolean;
  }[];
}

export function newRevision(): string {
  return randomUUID();
}

export function newCodes(): Codes {
  return { invite: newSecret(12), watch: newSecret(12) };
}

/** A tournament's game has a code made from the tournament's, so that one opens both and the other only the game. */
export function gameWatchCode(tournamentWatch: string, gameId: string): string {
  return sha256(`${tournamentWatch} ${gameId}`).toString('base64url', 0, 12);
}

export function newStoredGame(
  state: GameState,
  { applicationId }: Tenant,
  importedBy: string | null = null,
): StoredGame {
  return {
    id: newId(),
    revision: newRevision(),
    ...newCodes(),
    importedBy,
    applicationId,
    hidden: false,
    isResultFinal: false,
    warned: [],
    plans: [],
    mayReturn: rematchGuests(state),
    state,
  };
}
