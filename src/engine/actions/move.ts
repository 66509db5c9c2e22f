import { NO_ROUTES } from '../board/board.js';
import { canWalk } from '../moves/field.js';
import { message } from '../words/message.js';
import type { ActionModule } from './action-module.js';
import { MOST_STEPS, STEPS, SWEEPS, sweptBy } from './details.js';

/** Moves one marble by an exact count. */
export interface MoveAction {
  readonly kind: 'move';
  /** Backward if negative. */
  readonly steps: number;
  /** It captures what it passes, too. */
  readonly sweeps?: boolean;
}

declare module '../rules/faces.js' {
  interface Actions {
    move: MoveAction;
  }
}

export const move: ActionModule<MoveAction> = {
  kind: 'move',
  details: { steps: STEPS, sweeps: SWEEPS },
  read(written) {
    const steps = written.number('steps', -MOST_STEPS, MOST_STEPS);
    if (steps === 0) written.refuse('steps', message('move.noSteps'));
    const sweeps = written.flag('sweeps');
    return { kind: 'move', steps, ...(sweeps && { sweeps }) };
  },
  suitsDie: ({ sweeps }) => !sweeps,
  trips: {
    kind: 'move',
    routes: (field, marble, { steps }) =>
      canWalk(marble) ? field.routesOf(marble, steps) : NO_ROUTES,
  },
  describe: (action, rules) =>
    message('move.does', {
      steps: Math.abs(action.steps),
      isBack: action.steps < 0,
      sweeps: sweptBy(action, rules),
    }),
};
