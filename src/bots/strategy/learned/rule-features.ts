/** What the model is told of the rules and of each card. Every figure is near 1, whatever the house rules. */
import { nth } from '../../../lib/lists.js';
import type { PricedAbility } from '../priced-ability.js';
import type { Prices } from '../prices.js';
import type { Ways } from './ways.js';

const LARGEST_GAIN = 12;

export function traitsOf({ rules, kinds, costInBase }: Prices): number[] {
  const { options, ruleset, deck, dice, board } = rules;
  const shareThat = (does: string): number =>
    kinds.reduce((sum, { ability, share }) => sum + share * Number(hasAction(ability, does)), 0);
  return [
    1,
    deck ? options.whenStuck === 'fold' : options.mustStart,
    deck ? options.whenStuck === 'help-or-discard' : options.mustCapture,
    deck ? options.exchange : options.tries > 1,
    deck ? options.refill === 'after-play' : dice > 1,
    ruleset.seats > ruleset.teams,
    1 - 1 / (ruleset.teams - 1),
    (ruleset.seats - 4) / 2,
    options.blockers !== 'none',
    options.startGuard !== 'none',
    options.homeEntry !== 'forced',
    options.jumpInHome,
    board.centre !== null,
    Math.min(1, 4 * shareThat('start') - 1),
    Math.min(1, 8 * (shareThat('swap') + shareThat('bump'))),
    Math.min(1, Math.log(costInBase / 16)),
  ].map(Number);
}

/** What a card's worth in the hand is made of. A die cannot be kept. */
export function cardFeaturesOf(prices: Prices, ways: Ways, card: PricedAbility): number[] {
  const { cost, size, rules } = prices;
  const { ability, trips, splits, pushes, swaps, jumps, index } = card;
  const gainAt = (spot: number): number => {
    const ends = nth(nth(ways.ends, index), spot);
    const gain =
      ends.length > 0 ? (cost[spot] ?? 0) - Math.min(...ends.map((end) => cost[end] ?? 0)) : 0;
    return Math.max(-LARGEST_GAIN, Math.min(LARGEST_GAIN, gain));
  };
  const gains = rules.board.track.map((hole) => gainAt(hole.index));
  const meanOf = (values: number[]): number => values.reduce((a, b) => a + b, 0) / gains.length;
  return [
    1,
    meanOf(gains),
    meanOf(gains.filter((gain) => gain > 0)),
    gainAt(size) / 4,
    hasAction(ability, 'start'),
    Math.min(3, trips.length) / 3,
    splits.length > 0,
    swaps,
    pushes.length > 0,
    jumps,
    ability.then === 'again',
    ability.then === 'next-discards' || ability.words.length > 0,
  ].map((feature) => (rules.deck ? Number(feature) : 0));
}

function hasAction({ actions }: PricedAbility['ability'], kind: string): boolean {
  return actions.some((action) => action.kind === kind);
}
