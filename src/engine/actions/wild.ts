import { message } from '../words/message.js';
import type { ActionModule } from './action-module.js';

/** Any action of any other card, without that card's `then`. */
export interface WildAction {
  readonly kind: 'wild';
}

declare module '../rules/faces.js' {
  interface Actions {
    wild: WildAction;
  }
}

export const wild: ActionModule<WildAction> = {
  kind: 'wild',
  flawOn: ({ face }) => (face === 'X' ? null : message('wild.onlyJoker')),
  standsFor: (faces) => faces.flatMap(({ face, actions }) => (face === 'X' ? [] : actions)),
  describe: () => message('wild.does'),
};
