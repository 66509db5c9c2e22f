import type { Principal } from '../../identity/principal.js';
import type { StoredGame } from '../store/stored-game.js';
import { seatIn } from './roles.js';

/** What a request shows at the door, besides who is calling. */
export interface Presented {
  readonly watch?: string | null;
  readonly invite?: string | null;
  /** The version at which a move was chosen. */
  readonly version?: number | null;
}

/** What two of the rights depend on that lies outside the game. */
export interface Circumstances {
  /** Those who have blocked the caller, if there is a table here that the caller might join. */
  readonly blockers: ReadonlySet<string>;
  /** The game's rematch, if the caller is one of its people. */
  readonly rematch: StoredGame | null;
}

/** One caller at one game: all that a right is judged by. */
export interface Visit {
  readonly game: StoredGame;
  readonly who: Principal;
  readonly seat: number | null;
  readonly presented: Presented;
  readonly now: number;
  /** They cost queries, so they are looked up only for what needs them. */
  readonly circumstances?: Circumstances;
}

export function visitOf(
  who: Principal,
  game: StoredGame,
  now: number,
  presented: Presented = {},
  circumstances?: Circumstances,
): Visit {
  return { game, who, seat: seatIn(game, who.playerId), presented, now, circumstances };
}

/** The caller's seat, under a right that only a seated player has. */
export function ownSeat({ seat }: Visit): number {
  if (seat === null) throw new Error('The right that opened this game does not require a seat');
  return seat;
}
