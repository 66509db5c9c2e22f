import { message } from '../words/message.js';
import type { ActionModule } from './action-module.js';

/** Moves nothing, and leaves the next seat that holds cards only a discard. */
export interface ForceDiscardAction {
  readonly kind: 'force-discard';
}

declare module '../rules/faces.js' {
  interface Actions {
    'force-discard': ForceDiscardAction;
  }
  interface WordPlays {
    force: true;
  }
}

export const forceDiscard: ActionModule<ForceDiscardAction> = {
  kind: 'force-discard',
  word: {
    kind: 'force',
    then: 'next-discards',
    tell: (card) => message('force-discard.deed', { card }),
  },
  describe: () => message('force-discard.does'),
  notes: () => [message('force-discard.rule')],
};
