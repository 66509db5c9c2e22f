/** Through whose eyes a caller is shown a game. */
import type { Viewer } from '../../engine/index.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import { hasEnded } from '../model/game.js';
import { isAtTable } from './conditions.js';
import type { Presented, Visit } from './visit.js';

/** What one caller is shown of a game. */
export interface Viewpoint {
  readonly visit: Visit;
  readonly viewer: Viewer;
  readonly showsCodes: boolean;
  /** REST sends sentences only if it is asked to. GraphQL sends them if they are selected. */
  readonly asksForText?: boolean;
}

export interface ViewRequest extends Presented {
  readonly view?: string | null;
  readonly text?: boolean | null;
}

/** It goes by the game as it is now, whichever version is being looked at. */
export function viewpointOf(visit: Visit, { view, text }: ViewRequest = {}): Viewpoint {
  return {
    visit,
    viewer: view ? chosenViewer(visit, view) : (visit.seat ?? 'spectator'),
    showsCodes: isAtTable(visit),
    asksForText: text ?? false,
  };
}

function chosenViewer({ game: { state }, seat }: Visit, view: string): Viewer {
  const viewer = view === 'spectator' || view === 'all' ? view : Number(view);
  const seats = state.seats.length;
  if (typeof viewer === 'number' && viewer >= seats) {
    throw invalidInput('view', `this game has seats 0 to ${seats - 1}.`);
  }
  if (viewer !== 'spectator' && viewer !== seat && !hasEnded(state)) {
    throw new ApiError('FORBIDDEN', message('game.ownHandOnly'));
  }
  return viewer;
}
