import { moduleOf } from '../../engine/actions/index.js';
import type { SplitAction } from '../../engine/actions/split.js';
import type { Ability, Action, Rules } from '../../engine/index.js';
import { movesAnyone, takesMovers } from '../../engine/moves/plays.js';

/** What a card or die can do, sorted for quick play. Cards of one rank share theirs. */
export interface PricedAbility {
  readonly ability: Ability;
  /** Its place among the kinds of card or die that the game has. */
  readonly index: number;
  /** How often it comes, from 0 to 1. */
  readonly share: number;
  /** What `easy` thinks it worth, in turns, to keep the card for later. */
  readonly keep: number;
  /** The actions that can be spent whole on one of the movers. */
  readonly trips: readonly Action[];
  /** Those that can be spent on any seat's marble. */
  readonly pushes: readonly Action[];
  /** The first split of each length. A later one's plays are written alike, so it is not meant. */
  readonly splits: readonly SplitAction[];
  readonly swaps: boolean;
  /** Whether it can take a marble to wherever another stands. */
  readonly jumps: boolean;
}

const KEEP = { step: 0.12, start: 1, split: 0.5, swap: 2.5, bump: 5 };

export function priceAbility(ability: Ability, index: number, rules: Rules): PricedAbility {
  const tokens = rules.deck?.cards ?? [...rules.abilities.keys()];
  const { actions } = ability;
  const splits = actions.filter((action) => action.kind === 'split');
  return {
    ability,
    index,
    share: tokens.filter((token) => rules.abilities.get(token) === ability).length / tokens.length,
    keep: rules.deck ? keepOf(actions) : 0,
    trips: actions.filter(takesMovers),
    pushes: actions.filter(movesAnyone),
    splits: splits.filter((split) => split === splits.find(({ steps }) => steps === split.steps)),
    swaps: actions.some(({ kind }) => kind === 'swap'),
    jumps: actions.some((action) => moduleOf(action).trips?.jumps),
  };
}

function keepOf(actions: readonly Action[]): number {
  const worth = (kind: Action['kind'] & keyof typeof KEEP): number =>
    actions.some((action) => action.kind === kind) ? KEEP[kind] : 0;
  const steps = Math.max(0, ...actions.map((action) => ('steps' in action ? action.steps : 0)));
  const travel = KEEP.step * steps + worth('start') + worth('split');
  return Math.max(travel, worth('swap'), worth('bump'));
}
