/** Through whose eyes a caller is shown a game. */
import type { Viewer } from '../../engine/index.js';
import { isOnSideOf } from '../../identity/application-line.js';
import type { Principal } from '../../identity/principal.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { hasEnded } from '../model/game.js';
import type { StoredGame } from '../store/stored-game.js';
import { holdsInvite, isItsApplication, isMember, requireSight, seatIn } from './rights.js';

/** What one caller is shown of a game. */
export interface Viewpoint {
  readonly viewer: Viewer;
  readonly showsCodes: boolean;
  /** Only to the key of the game's application, by itself. */
  readonly showsExternalIds?: boolean;
  /** For one whom only a watch code has let across an application's line. */
  readonly isOutside?: boolean;
  /** REST sends sentences only if it is asked to. GraphQL sends them if they are selected. */
  readonly asksForText?: boolean;
}

export interface ViewRequest {
  readonly view?: string | null;
  readonly watch?: string | null;
  readonly invite?: string | null;
  readonly text?: boolean | null;
}

/** The caller's own view, for one who is already known to be allowed to see the game. */
export function ownViewpoint(game: StoredGame, playerId: string | null): Viewpoint {
  return {
    viewer: seatIn(game, playerId) ?? 'spectator',
    showsCodes: isMember(game, playerId),
    showsExternalIds: isItsApplication(game, playerId),
  };
}

/** Rights come from the game as it is now, whichever version is being looked at. */
export function viewpointOf(
  game: StoredGame,
  who: Principal,
  { view, watch, invite, text }: ViewRequest,
): Viewpoint {
  // An invite code shows the table only until it is full: it is no watch code.
  const isAtTheDoor = game.state.status === 'waiting' && holdsInvite(game, who, invite);
  if (!isAtTheDoor) requireSight(game, who, watch);
  const own = {
    ...ownViewpoint(game, who.playerId),
    isOutside: !isOnSideOf(who, game),
    asksForText: text ?? false,
  };
  if (!view) return own;
  const viewer = view === 'spectator' || view === 'all' ? view : Number(view);
  const seats = game.state.seats.length;
  if (typeof viewer === 'number' && viewer >= seats) {
    throw invalidInput('view', `this game has seats 0 to ${seats - 1}.`);
  }
  if (viewer !== 'spectator' && viewer !== own.viewer && !hasEnded(game.state)) {
    throw new ApiError('FORBIDDEN', 'Until the game has ended, you may see only your own hand.');
  }
  return { ...own, viewer };
}
