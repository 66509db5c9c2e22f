import { NO_ROUTES } from '../board/board.js';
import { refusal } from '../moves/refusal.js';
import { message } from '../words/message.js';
import type { ActionModule } from './action-module.js';

/** Takes a marble from its base to its start. */
export interface StartAction {
  readonly kind: 'start';
}

declare module '../rules/faces.js' {
  interface Actions {
    start: StartAction;
  }
}

export const start: ActionModule<StartAction> = {
  kind: 'start',
  suitsDie: () => true,
  trips: {
    kind: 'start',
    routes: (field, marble) =>
      field.isNextOut(marble) ? field.rules.board.entries(marble.seat, marble.hole) : NO_ROUTES,
  },
  whyIdle: (token, { hole }) =>
    hole.kind === 'base' ? null : refusal('CANNOT_START', message('start.noneInBase', { token })),
  describe: () => message('start.does'),
};
