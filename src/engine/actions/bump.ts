import { NO_ROUTES, routeThrough } from '../board/board.js';
import { refusal } from '../moves/refusal.js';
import { message } from '../words/message.js';
import type { ActionModule } from './action-module.js';

/** Jumps a marble from its base or the track onto a marble of another seat on the track. */
export interface BumpAction {
  readonly kind: 'bump';
}

declare module '../rules/faces.js' {
  interface Actions {
    bump: BumpAction;
  }
}

export const bump: ActionModule<BumpAction> = {
  kind: 'bump',
  trips: {
    kind: 'bump',
    jumps: true,
    routes(field, marble) {
      if (marble.hole.kind !== 'track' && !field.isNextOut(marble)) return NO_ROUTES;
      return field.marbles
        .flat()
        .filter(({ seat, hole }) => seat !== marble.seat && hole.kind === 'track')
        .map(({ hole }) => routeThrough(marble.hole, [hole]));
    },
  },
  // It can end where any other action does.
  isAmbiguous: () => true,
  whyNoRoute: (token, { hole }) =>
    hole.kind === 'home'
      ? null
      : refusal('WRONG_DISTANCE', message('bump.noTarget', { token }), hole.id),
  describe: () => message('bump.does'),
};
