import { NO_ROUTES } from '../board/board.js';
import { teamOf } from '../rules/ruleset.js';
import { message } from '../words/message.js';
import type { ActionModule, Detail } from './action-module.js';
import { MOST_STEPS, STEPS } from './details.js';

/** Moves any seat's marble on the track forward, as if its owner had. */
export interface PushAction {
  readonly kind: 'push';
  readonly steps: number;
  /** An opponent's marble goes straight along the track: never into home or the centre, nor by corners. */
  readonly passesHome?: boolean;
}

declare module '../rules/faces.js' {
  interface Actions {
    push: PushAction;
  }
}

const PASSES_HOME: Detail = {
  type: 'boolean',
  about: 'whether an opponent’s marble goes straight along the track, past its home.',
};

export const push: ActionModule<PushAction> = {
  kind: 'push',
  details: { steps: STEPS, passesHome: PASSES_HOME },
  read(written) {
    const [steps, passesHome] = [
      written.number('steps', 1, MOST_STEPS),
      written.flag('passesHome'),
    ];
    return { kind: 'push', steps, ...(passesHome && { passesHome }) };
  },
  trips: {
    kind: 'push',
    movesAnyone: true,
    routes(field, marble, { steps, passesHome }, seat) {
      if (marble.hole.kind !== 'track') return NO_ROUTES;
      const { board, ruleset } = field.rules;
      return passesHome && marble.team !== teamOf(ruleset, seat)
        ? board.straight(marble.hole, steps)
        : field.routesOf(marble, steps);
    },
  },
  describe: ({ steps, passesHome = false }) => message('push.does', { steps, passesHome }),
  notes({ options }) {
    const actions = options.faces.flatMap((face) => face.actions);
    const passesHome = actions.some((action) => action.kind === 'push' && action.passesHome);
    return [message('push.rule'), ...(passesHome ? [message('push.ruleOfPassingHome')] : [])];
  },
};
