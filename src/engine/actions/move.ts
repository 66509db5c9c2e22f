import { NO_ROUTES } from '../board/board.js';
import { canWalk } from '../moves/field.js';
import { message } from '../words/message.js';
import type { ActionModule, Detail } from './action-module.js';
import { MOST_STEPS, STEPS, SWEEPS, sweptBy } from './details.js';

/** Moves one marble by an exact count. */
export interface MoveAction {
  readonly kind: 'move';
  /** Backward if negative. */
  readonly steps: number;
  /** It captures what it passes, too. */
  readonly sweeps?: boolean;
  /** Only with `sweeps`: neither `blockers` nor `passLimit` stops it. Guards and marbles in home still do. */
  readonly ignoresBlockers?: boolean;
}

declare module '../rules/faces.js' {
  interface Actions {
    move: MoveAction;
  }
}

const IGNORES_BLOCKERS: Detail = {
  type: 'boolean',
  about: 'whether one that sweeps is stopped only by guards, and by marbles in home.',
};

export const move: ActionModule<MoveAction> = {
  kind: 'move',
  details: { steps: STEPS, sweeps: SWEEPS, ignoresBlockers: IGNORES_BLOCKERS },
  read(written) {
    const steps = written.number('steps', -MOST_STEPS, MOST_STEPS);
    if (steps === 0) written.refuse('steps', message('move.noSteps'));
    const [sweeps, ignoresBlockers] = [written.flag('sweeps'), written.flag('ignoresBlockers')];
    if (ignoresBlockers && !sweeps) written.refuse('ignoresBlockers', message('move.needsSweep'));
    return {
      kind: 'move',
      steps,
      ...(sweeps && { sweeps }),
      ...(ignoresBlockers && { ignoresBlockers }),
    };
  },
  suitsDie: ({ sweeps }) => !sweeps,
  trips: {
    kind: 'move',
    routes: (field, marble, { steps, ignoresBlockers }) =>
      canWalk(marble) ? field.routesOf(marble, steps, ignoresBlockers) : NO_ROUTES,
  },
  describe: (action, rules) =>
    message('move.does', {
      steps: Math.abs(action.steps),
      isBack: action.steps < 0,
      sweeps: sweptBy(action, rules),
      ignoresBlockers: action.ignoresBlockers ?? false,
    }),
};
