import { tokensOf } from '../../../engine/board/position.js';
import { placeOf } from '../../../engine/board/holes.js';
import { abilityOf, hasTurn, type OpenPosition, type Rules } from '../../../engine/index.js';
import { nth, range } from '../../../lib/lists.js';

/**
 * A generous guess at how many splits the seat on turn has, by which a review shares out its work.
 * Only splits make a list of moves long.
 */
export function mostSplitsIn(rules: Rules, position: OpenPosition | null): number {
  if (!position || !hasTurn(position) || position.mustDiscard) return 0;
  const { ruleset, options } = rules;
  const { turn, marbles } = position;
  const splits = tokensOf(position)
    .flatMap((token) => abilityOf(rules, token).actions)
    .filter((action) => action.kind === 'split');
  if (splits.length === 0) return 0;

  const walkersOf = (seat: number): number =>
    nth(marbles, seat).filter((hole) => ['track', 'home'].includes(placeOf(hole).kind)).length;
  const mayUseTeam =
    options.whenStuck === 'help-or-discard' || walkersOf(turn) === options.marblesPerSeat;
  const team = range(ruleset.seats).filter((seat) => seat % ruleset.teams === turn % ruleset.teams);
  const walkers = (mayUseTeam ? team : [turn]).reduce((sum, seat) => sum + walkersOf(seat), 0);

  let count = 0;
  for (const { steps, parts: mostParts = steps } of splits) {
    for (let parts = 1; parts <= mostParts; parts++)
      count += waysToPick(walkers, parts) * waysToPick(steps - 1, parts - 1);
  }
  return count;
}

function waysToPick(among: number, picked: number): number {
  return range(picked).reduce(
    (ways, taken) => (ways * Math.max(0, among - taken)) / (taken + 1),
    1,
  );
}
