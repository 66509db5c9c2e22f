/** Makes faces ready for play. */
import { actionsOf, moduleOf } from '../actions/index.js';
import type { Action } from '../rules/faces.js';
import type { Options } from '../rules/options.js';
import type { Ability, Rules, Stage } from '../rules/rules.js';

type Table = Pick<Rules, 'ruleset' | 'options'>;

/** Teams of three can share a split among so many marbles that the list of moves needs this bound. */
const PARTS_IN_A_CROWD = 4;

export function abilitiesOf(table: Table): Ability[] {
  const { options } = table;
  return options.faces.map((face) => {
    const actions = actionsOf(face, options.faces).map((action) => withinBounds(action, table));
    return {
      // Spread from their faces, abilities would each have a shape of their own, and be slow to read.
      face: face.face,
      then: face.then,
      actions,
      stages: stagesOf(actions.flatMap(withoutRepeats)),
      words: actions.flatMap((action) => moduleOf(action).word ?? []),
      isAmbiguous: isAmbiguous(actions, options),
    };
  });
}

/** An action as it is played at this table, where a split may have fewer parts than its face says. */
export function withinBounds(action: Action, table: Table): Action {
  const isWide = action.kind === 'split' && (action.parts ?? action.steps) > PARTS_IN_A_CROWD;
  return isWide && isCrowd(table) ? { ...action, parts: PARTS_IN_A_CROWD } : action;
}

function isCrowd({
  ruleset: { seats, teams },
  options: { marblesPerSeat, faces },
}: Table): boolean {
  const having = (kind: Action['kind']): number =>
    faces.filter(({ actions }) => actions.some((action) => action.kind === kind)).length;
  return seats / teams === 3 && (marblesPerSeat === 5 || having('wild') > 0 || having('split') > 1);
}

/** A wild card may have many splits of one length. Each looks only for what the earlier ones cannot give. */
function withoutRepeats(action: Action, index: number, actions: readonly Action[]): Action[] {
  if (action.kind !== 'split') return [action];
  const covered = actions
    .slice(0, index)
    .map((it) =>
      it.kind === 'split' && it.steps === action.steps && it.sweeps === action.sweeps
        ? (it.parts ?? it.steps)
        : 0,
    );
  const fewestParts = Math.max(0, ...covered) + 1;
  if (fewestParts > (action.parts ?? action.steps)) return [];
  return [fewestParts > 1 ? { ...action, fewestParts } : action];
}

function stagesOf(actions: readonly Action[]): Stage[] {
  const stages: Stage[] = [];
  for (const action of actions) {
    const module = moduleOf(action);
    const last = stages.at(-1);
    if (!module.trips || module.trips.movesAnyone || module.addPlays) stages.push(action);
    else if (last?.kind !== 'solo') stages.push({ kind: 'solo', actions: [action] });
    else stages[stages.length - 1] = { kind: 'solo', actions: [...last.actions, action] };
  }
  return stages;
}

/** Two counts can lead to one hole, as a move and a push of the same length do. */
function isAmbiguous(actions: readonly Action[], options: Options): boolean {
  return (
    actions.filter((action) => 'steps' in action).length > 1 ||
    actions.some((action) => moduleOf(action).isAmbiguous?.(action, options))
  );
}
