import { NO_ROUTES } from '../board/board.js';
import { canWalk } from '../moves/field.js';
import { addSplits, type Shares } from '../moves/split-search.js';
import { hasPartners } from '../rules/ruleset.js';
import { message } from '../words/message.js';
import type { ActionModule, Detail } from './action-module.js';
import { STEPS, SWEEPS, sweptBy } from './details.js';

/** Shares its steps forward among several marbles. */
export interface SplitAction extends Shares {
  readonly kind: 'split';
}

declare module '../rules/faces.js' {
  interface Actions {
    split: SplitAction;
  }
}

const LONGEST_FREE_SPLIT = 7;
const LONGEST_SPLIT_IN_TWO = 13;

const PARTS: Detail = { type: 'int', about: 'the most marbles that may share it.' };

export const split: ActionModule<SplitAction> = {
  kind: 'split',
  details: { steps: STEPS, parts: PARTS, sweeps: SWEEPS },
  read(written) {
    const steps = written.number('steps', 2, LONGEST_SPLIT_IN_TWO);
    const parts = written.number('parts', 2, LONGEST_SPLIT_IN_TWO, steps);
    if (steps > LONGEST_FREE_SPLIT && parts !== 2)
      written.refuse('parts', message('split.needsTwoParts', { steps: LONGEST_FREE_SPLIT }));
    const sweeps = written.flag('sweeps');
    return { kind: 'split', steps, ...(parts < steps && { parts }), ...(sweeps && { sweeps }) };
  },
  flawOn: ({ actions }) =>
    actions.filter(({ kind }) => kind === 'split').length > 1 ? message('split.onlyOne') : null,
  // These are the plays that spend it whole on one marble.
  trips: {
    kind: 'move',
    routes: (field, marble, { steps }) =>
      canWalk(marble) ? field.routesOf(marble, steps) : NO_ROUTES,
  },
  addPlays: (list, { field, seat, movers }, action) => addSplits(list, field, seat, movers, action),
  // A long part, or one that goes by corners, can reach the centre by two counts.
  isAmbiguous: ({ steps }, { stars }) => stars || steps > LONGEST_FREE_SPLIT,
  describe: (action, rules) =>
    message('split.does', {
      steps: action.steps,
      parts: action.parts ?? null,
      sweeps: sweptBy(action, rules),
    }),
  notes: ({ ruleset }) => [
    message('split.rule'),
    ...(hasPartners(ruleset) ? [message('split.handsOn')] : []),
  ],
};
