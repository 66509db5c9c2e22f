/** What a player is to a game. */
import { seatOf, wasReplaced } from '../model/game.js';
import type { StoredGame } from '../store/stored-game.js';

/** The people in an imported log are labels: whatever their ids, they have no rights here. */
export function seatIn({ importedBy, state }: StoredGame, playerId: string | null): number | null {
  return importedBy ? null : seatOf(state, playerId);
}

export function isItsApplication(game: StoredGame, playerId: string | null): boolean {
  return playerId !== null && game.applicationId === playerId;
}

/** An import's host is its importer. An application's key is a host of all its games, whoever made them. */
export function isHost(game: StoredGame, playerId: string | null): boolean {
  const { hostId, hostless } = game.state.settings;
  const isOwn = game.importedBy ? game.importedBy === playerId : hostId === playerId && !hostless;
  return isOwn || isItsApplication(game, playerId);
}

/** One whom a substitute has replaced may still watch. */
export function isFormerPlayer(game: StoredGame, playerId: string | null): boolean {
  return !game.importedBy && wasReplaced(game.state, playerId) && seatIn(game, playerId) === null;
}

/** A host who plays, or did until a substitute came, has no more say than the other players. */
export function isReferee(game: StoredGame, playerId: string | null): boolean {
  return (
    isHost(game, playerId) && seatIn(game, playerId) === null && !isFormerPlayer(game, playerId)
  );
}

export function isMember(game: StoredGame, playerId: string | null): boolean {
  return isHost(game, playerId) || seatIn(game, playerId) !== null;
}

export function isPublic({ importedBy, hidden, state }: StoredGame): boolean {
  return !importedBy && !hidden && state.settings.visibility === 'public';
}
