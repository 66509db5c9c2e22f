import { NO_ROUTES } from '../board/board.js';
import { message } from '../words/message.js';
import type { ActionModule } from './action-module.js';
import { MOST_STEPS, STEPS } from './details.js';

/** Moves any seat's marble on the track forward, as if its owner had. */
export interface PushAction {
  readonly kind: 'push';
  readonly steps: number;
}

declare module '../rules/faces.js' {
  interface Actions {
    push: PushAction;
  }
}

export const push: ActionModule<PushAction> = {
  kind: 'push',
  details: { steps: STEPS },
  read: (written) => ({ kind: 'push', steps: written.number('steps', 1, MOST_STEPS) }),
  trips: {
    kind: 'push',
    movesAnyone: true,
    routes: (field, marble, { steps }) =>
      marble.hole.kind === 'track' ? field.routesOf(marble, steps) : NO_ROUTES,
  },
  describe: ({ steps }) => message('push.does', { steps }),
  notes: () => [message('push.rule')],
};
