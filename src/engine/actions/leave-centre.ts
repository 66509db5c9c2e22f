import { NO_ROUTES } from '../board/board.js';
import { message } from '../words/message.js';
import type { ActionModule } from './action-module.js';

/** Takes a marble from the centre to a corner. */
export interface LeaveCentreAction {
  readonly kind: 'leave-centre';
}

declare module '../rules/faces.js' {
  interface Actions {
    'leave-centre': LeaveCentreAction;
  }
}

export const leaveCentre: ActionModule<LeaveCentreAction> = {
  kind: 'leave-centre',
  suitsDie: () => true,
  trips: {
    kind: 'move',
    routes: ({ rules }, { seat, hole }) =>
      hole.kind === 'centre' ? rules.board.entries(seat, hole) : NO_ROUTES,
  },
  describe: (_, { board }) => board.centre && message('leave-centre.does'),
};
