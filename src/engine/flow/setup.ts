import { nth, range } from '../../lib/lists.js';
import { flawIn, isTeamHome } from '../board/position.js';
import { movesIn } from '../moves/legal-moves.js';
import { inDeckOrder } from '../rules/cards.js';
import { powerOf, type Rules } from '../rules/rules.js';
import type { RoundsSupply } from '../rules/variant.js';
import type { Setup } from './events.js';
import type { PlayState } from './state.js';

/** What is needed to play on from a state, or null if no seat is on turn in it. */
export function setupOf(state: PlayState): Setup | null {
  const { marbles, turn, dealer, dice, earnedRoll, bonus, discards, hands, stack } = state;
  if (turn === null) return null;
  const handSizes = hands.map((hand) => hand.length);
  const cards = [...hands.flat(), ...inDeckOrder(stack)];
  return { marbles, turn, dealer, dice, earnedRoll, bonus, discards, handSizes, cards };
}

/** Why play could not go on from a setup, or null if it can. */
export function flawInSetup(rules: Rules, setup: Setup): string | null {
  const { ruleset, supply } = rules;
  const { marbles, turn, dealer, dice, bonus, discards, handSizes, cards } = setup;
  if (handSizes.length !== ruleset.seats) return 'There must be one hand for each seat.';

  const rest = [...cards];
  const hands = handSizes.map((size) => rest.splice(0, size));
  if (hands.some((hand, seat) => hand.length !== handSizes[seat])) return 'A hand lacks cards.';
  for (const hand of hands) {
    const flaw = flawIn(rules, { marbles, turn, hand, dice, bonus });
    if (flaw) return flaw.detail;
  }
  const all = inDeckOrder([...cards, ...discards, ...(bonus ? [bonus] : [])]);
  if (all.join() !== (rules.deck?.cards ?? []).join()) return 'The cards do not make up the deck.';
  const dealers = rules.deck ? range(ruleset.seats) : [null];
  if (!dealers.some((seat) => seat === dealer)) return 'The dealer does not fit this game.';
  if (range(ruleset.teams).some((team) => isTeamHome(ruleset, marbles, team))) {
    return 'A team is already home.';
  }
  if (supply.kind === 'refill' && handSizes.includes(0)) return 'A hand is empty.';
  if (supply.kind === 'rounds' && !isPartOfRound(rules, supply, setup, rest.length)) {
    return 'The hands and the stack do not fit the order of dealing and play.';
  }
  const position = { marbles, turn, hand: nth(hands, turn), dice, bonus };
  return movesIn(rules, position).length > 0 ? null : 'The seat on turn has no move.';
}

/** Whether every seat will have a card on its turn, and every joker a card to draw. */
function isPartOfRound(
  rules: Rules,
  { deals }: RoundsSupply,
  setup: Setup,
  stack: number,
): boolean {
  const { seats } = rules.ruleset;
  const { turn, handSizes, bonus, cards } = setup;
  const turnsLeft = range(seats).map(
    (offset) => nth(handSizes, (turn + offset) % seats) + Number(offset === 0 && bonus !== null),
  );
  const isInOrder = turnsLeft.every(
    (turns, index) => turns <= (turnsLeft[index - 1] ?? turns) && turns >= nth(turnsLeft, 0) - 1,
  );
  const draws = [...cards, ...(bonus ? [bonus] : [])].filter(
    (card) => powerOf(rules, card).drawsCard,
  ).length;
  const spare = range(deals.length).map(
    (round) => stack - seats * deals.slice(round + 1).reduce((sum, count) => sum + count, 0),
  );
  const mostSpare = [...rules.tokens.values()].filter((power) => power.drawsCard).length;
  return isInOrder && spare.some((count) => count >= draws && count <= mostSpare);
}
