/** Makes faces ready for play. */
import { type Action, actionsOf, } from '../rules/faces.js';
import type { Options } from '../rules/options.js';
import type { Ability, SoloAction, Stage } from '../rules/rules.js';
import type { Ruleset } from '../rules/ruleset.js';

/** Teams of three can share a split among so many marbles that the list of moves needs this bound. */
const PARTS_IN_A_CROWD = 4;

export function abilitiesOf(ruleset: Ruleset, options: Options): Ability[] {
  const bounded = (action: Action): Action =>
    action.kind === 'split' && (action.parts ?? action.steps) > PARTS_IN_A_CROWD
      ? { ...action, parts: PARTS_IN_A_CROWD }
      : action;
  const isCrowded = isCrowd(ruleset, options);
  return options.faces.map((face) => {
    const actions = actionsOf(face, options.faces).map((it) => (isCrowded ? bounded(it) : it));
    return { ...face, actions, stages: stagesOf(actions), isAmbiguous: isAmbiguous(actions) };
  });
}

function isCrowd({ seats, teams }: Ruleset, { marblesPerSeat, faces }: Options): boolean {
  const having = (kind: Action['kind']): number =>
    faces.filter(({ actions }) => actions.some((action) => action.kind === kind)).length;
  return seats / teams === 3 && (marblesPerSeat === 5 || having('wild') > 0 || having('split') > 1);
}

function stagesOf(actions: readonly Action[]): Stage[] {
  const stages: Stage[] = [];
  for (const action of actions) {
    if (action.kind === 'split' || action.kind === 'push' || action.kind === 'swap') {
      stages.push(action);
    } else if (action.kind !== 'wild') {
      const last = stages.at(-1);
      if (last?.kind === 'solo') stages[stages.length - 1] = solo(...last.actions, action);
      else stages.push(solo(action));
    }
  }
  return stages;
}

function solo(...actions: SoloAction[]): Stage {
  return { kind: 'solo', actions };
}

/** A bump can end where any other action does, and a long split can reach the centre by two corners. */
function isAmbiguous(actions: readonly Action[]): boolean {
  return (
    actions.filter((action) => 'steps' in action).length > 1 ||
    actions.some(
      (action) => action.kind === 'bump' || (action.kind === 'split' && action.steps > 7),
    )
  );
}
