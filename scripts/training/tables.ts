/** The rules that the bots practise under. */
import { pricesOf } from '../../dist/src/bots/strategy/prices.js';
import {
  findRuleset,
  PRESETS,
  readRuleset,
  RULESETS,
  rulesFor,
} from '../../dist/src/engine/index.js';
import { randomRuleset } from '../../test/support/random-rulesets.js';

const RANDOM_RULESETS = 150;
/** A hole that costs more turns than this is as good as a dead end, and would swamp all else that is learned. */
const MOST_COST = 60;

/** Gives the function that draws rules: mostly those of a well-known game, and now and then any at all. */
export function tablesFor(kind: 'cards' | 'dice', below: (bound: number) => number) {
  const isOfKind = ({ mode }) => (mode === 'cards') === (kind === 'cards');
  const atFourSeats = ({ game, mode, id }) => readRuleset({ game, mode, seats: 4, preset: id });
  const presets = PRESETS.filter(isOfKind).map(atFourSeats);
  const favourites = [
    readRuleset({ game: 'tock' }),
    ...PRESETS.filter(({ id }) => ['dog', 'keezen', 'wahoo', 'mensch'].includes(id)).map(
      atFourSeats,
    ),
  ].filter(isOfKind);
  const invented = [];
  while (invented.length < RANDOM_RULESETS) {
    const ruleset = findRuleset(randomRuleset(below));
    if (ruleset && isOfKind(ruleset) && hasNoDeadEnd(ruleset)) invented.push(ruleset);
  }

  const plain = RULESETS.filter(isOfKind);
  const groups = [favourites, favourites, favourites, presets, presets, plain, invented].map(
    (group) => group.map((ruleset) => rulesFor(ruleset)),
  );
  return () => {
    const group = groups[below(groups.length)];
    return group[below(group.length)];
  };
}

function hasNoDeadEnd(ruleset) {
  const { cost, stops } = pricesOf(rulesFor(ruleset));
  return stops.every(({ spot }) => cost[spot] < MOST_COST);
}
