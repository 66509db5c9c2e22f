/** Who may see and do what in a game. */
import { timingSafeEqual } from 'node:crypto';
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

export function isMember(game: StoredGame, playerId: string | null): boolean {
  return hostOf(game) === playerId || seatIn(game, playerId) !== null;
}

export function isPublic({ importedBy, state }: StoredGame): boolean {
  return !importedBy && state.settings.visibility === 'public';
}

export function isCode(given: string | null | undefined, code: string): boolean {
  return typeof given === 'string' && timingSafeEqual(sha256(given), sha256(code));
}

export function requireSight(
  game: StoredGame,
  playerId: string | null,
  watch?: string | null,
): void {
  const sees = isMember(game, playerId) || isPublic(game) || isInvited(game.state, playerId);
  if (!sees && !isCode(watch, game.watch)) throw noSuchGame();
}

export function requireOwnSeat(game: StoredGame, playerId: string): number {
  const seat = seatIn(game, playerId);
  if (seat !== null) return seat;
  requireSight(game, playerId);
  if (game.importedBy) throw new ApiError('GAME_NOT_RUNNING', 'An imported game is read-only.');
  throw new ApiError('FORBIDDEN', 'You have no seat in this game.');
}

export function requireHost(game: StoredGame, playerId: string): void {
  requireSight(game, playerId);
  if (hostOf(game) !== playerId) throw new ApiError('FORBIDDEN', 'Only the host may do that.');
}

export function requireMember(game: StoredGame, playerId: string): void {
  requireSight(game, playerId);
  if (isMember(game, playerId)) return;
  throw new ApiError('FORBIDDEN', 'Only the host and the players may do that.');
}

export function requireEnded({ state }: StoredGame): void {
  if (!hasEnded(state)) throw new ApiError('GAME_NOT_ENDED', 'The game has not ended yet.');
}
