/** Who may see and do what in a game. */
import { timingSafeEqual } from 'node:crypto';
import { isOnSideOf } from '../../identity/application-line.js';
import type { Principal } from '../../identity/principal.js';
import { ApiError } from '../../platform/errors.js';
import { sha256 } from '../../platform/ids.js';
import { hasEnded, isInvited, seatOf } from '../model/game.js';
import { noSuchGame } from '../store/game.store.js';
import type { StoredGame } from '../store/stored-game.js';

/** The people in an imported log are labels: whatever their ids, they have no rights here. */
export function seatIn({ importedBy, state }: StoredGame, playerId: string | null): number | null {
  return importedBy ? null : seatOf(state, playerId);
}

export function hostOf({ importedBy, state }: StoredGame): string {
  return importedBy ?? state.settings.hostId;
}

export function isItsApplication(game: StoredGame, playerId: string | null): boolean {
  return playerId !== null && game.applicationId === playerId;
}

/** An application's key is a host of all its games, whoever made them. */
export function isHost(game: StoredGame, playerId: string | null): boolean {
  return hostOf(game) === playerId || isItsApplication(game, playerId);
}

export function isMember(game: StoredGame, playerId: string | null): boolean {
  return isHost(game, playerId) || seatIn(game, playerId) !== null;
}

export function isPublic({ importedBy, hidden, state }: StoredGame): boolean {
  return !importedBy && !hidden && state.settings.visibility === 'public';
}

function isCode(given: string | null | undefined, code: string): boolean {
  return typeof given === 'string' && timingSafeEqual(sha256(given), sha256(code));
}

export function holdsInvite(game: StoredGame, who: Principal, code?: string | null): boolean {
  return isOnSideOf(who, game) && !game.hidden && isCode(code, game.invite);
}

/** Every right to a game begins here. Only a watch code crosses an application's line. */
export function requireSight(game: StoredGame, who: Principal, watch?: string | null): void {
  const { playerId } = who;
  const sees = isMember(game, playerId) || isPublic(game) || isInvited(game.state, playerId);
  if (sees && isOnSideOf(who, game)) return;
  if (game.hidden || !isCode(watch, game.watch)) throw noSuchGame();
}

/** For whatever makes more of a game that is seen than reading it. */
export function requireOwnSide(game: StoredGame, who: Principal): void {
  if (isOnSideOf(who, game)) return;
  throw new ApiError('FORBIDDEN', 'From outside its application, a game can only be watched.');
}

export function requireOwnSeat(game: StoredGame, who: Principal): number {
  const seat = seatIn(game, who.playerId);
  if (seat !== null) return seat;
  requireSight(game, who);
  if (game.importedBy) throw new ApiError('GAME_NOT_RUNNING', 'An imported game is read-only.');
  throw new ApiError('FORBIDDEN', 'You have no seat in this game.');
}

export function requireHost(game: StoredGame, who: Principal): void {
  requireSight(game, who);
  if (!isHost(game, who.playerId)) throw new ApiError('FORBIDDEN', 'Only the host may do that.');
}

/** A host who plays has no more say over a running game than the other players. */
export function requireSeatlessHost(game: StoredGame, who: Principal): void {
  requireHost(game, who);
  if (seatIn(game, who.playerId) === null) return;
  throw new ApiError('FORBIDDEN', 'Only a host who has no seat may do that.');
}

export function requireMember(game: StoredGame, who: Principal): void {
  requireSight(game, who);
  if (isMember(game, who.playerId)) return;
  throw new ApiError('FORBIDDEN', 'Only the host and the players may do that.');
}

export function requireEnded({ state }: StoredGame): void {
  if (!hasEnded(state)) throw new ApiError('GAME_NOT_ENDED', 'The game has not ended yet.');
}
