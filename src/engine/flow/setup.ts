import { nth, range } from '../../lib/lists.js';
import { flawIn, isTeamHome } from '../board/position.js';
import { hasMove } from '../moves/legal-moves.js';
import { inDeckOrder } from '../rules/cards.js';
import { abilityOf, type Rules } from '../rules/rules.js';
import { hasHouseRules, seatAfter } from '../rules/ruleset.js';
import { ENGLISH } from '../words/english.js';
import { type Message, message } from '../words/message.js';
import type { Setup } from './events.js';
import { awaitedSeats, type PlayState } from './state.js';
import { freshHoles } from './tally.js';
import { cardsToDeal } from './turn-order.js';

/** What is needed to play on from a state, or null if no seat is awaited in it. An exchange begins afresh. */
export function setupOf(state: PlayState): Setup | null {
  const { marbles, dealer, dice, earnedRoll, bonus, discards, hands, stack, tally } = state;
  if (awaitedSeats(state).length === 0) return null;
  const turn = state.turn ?? seatAfter(state.ruleset, dealer ?? 0);
  const handSizes = hands.map((hand) => hand.length);
  const cards = [...hands.flat(), ...inDeckOrder(stack)];
  const setup = { marbles, turn, dealer, dice, earnedRoll, bonus, discards, handSizes, cards };
  if (!tally) return setup;
  const { mustDiscard, handsDealt, streak, gifts } = tally;
  const fresh = freshHoles(marbles, tally);
  return { ...setup, fresh, mustDiscard, handsDealt, streak, exchange: gifts !== null };
}

/** Why play could not go on from a setup, or null if it can. */
export function flawInSetup(rules: Rules, setup: Setup): string | null {
  const flaw = flawMessageOfSetup(rules, setup);
  return flaw && ENGLISH.say(flaw);
}

/** The same, in no language yet. */
export function flawMessageOfSetup(rules: Rules, setup: Setup): Message | null {
  const { ruleset } = rules;
  const { marbles, turn, dealer, dice, bonus, discards, handSizes, cards } = setup;
  const position = {
    marbles,
    turn,
    dice,
    bonus,
    fresh: setup.fresh,
    mustDiscard: setup.mustDiscard,
  };
  if (handSizes.length !== ruleset.seats) return message('setup.handCount');

  const rest = [...cards];
  const hands = handSizes.map((size) => rest.splice(0, size));
  if (hands.some((hand, seat) => hand.length !== handSizes[seat]))
    return message('setup.handLacksCards');
  for (const hand of hands) {
    const flaw = flawIn(rules, { ...position, hand });
    if (flaw) return flaw;
  }
  const all = inDeckOrder([...cards, ...discards, ...(bonus ? [bonus] : [])]);
  if (all.join() !== (rules.deck?.cards ?? []).join()) return message('setup.notTheDeck');
  const dealers = rules.deck ? range(ruleset.seats) : [null];
  if (!dealers.some((seat) => seat === dealer)) return message('setup.dealer');
  if (range(ruleset.teams).some((team) => isTeamHome(ruleset, marbles, team))) {
    return message('setup.teamHome');
  }
  const flaw = flawInHands(rules, setup, rest.length);
  if (flaw) return flaw;
  return hasMove(rules, { ...position, hand: nth(hands, turn) }) ? null : message('setup.noMove');
}

function flawInHands(rules: Rules, setup: Setup, stack: number): Message | null {
  const { ruleset, deck, options } = rules;
  const { turn, bonus, handSizes, exchange, mustDiscard } = setup;
  if (exchange && (!options.exchange || bonus || mustDiscard || handSizes.includes(0)))
    return message('setup.noExchange');
  if (!deck) return null;
  const lacksCards = (size: number, seat: number): boolean =>
    size === 0 && !(seat === turn && bonus);
  if (options.refill !== 'never')
    return handSizes.some(lacksCards) ? message('setup.emptyHand') : null;
  if (lacksCards(nth(handSizes, turn), turn)) return message('setup.noMove');
  // With a tally, empty hands are skipped and a short stack is shuffled afresh, so any sizes will do.
  if (hasHouseRules(ruleset) || isPartOfRound(rules, setup, stack)) return null;
  return message('setup.outOfOrder');
}

/** Whether every seat will have a card on its turn, and every joker a card to draw. */
function isPartOfRound(rules: Rules, setup: Setup, stack: number): boolean {
  const { seats } = rules.ruleset;
  const { turn, handSizes, bonus, cards } = setup;
  const turnsLeft = range(seats).map(
    (offset) => nth(handSizes, (turn + offset) % seats) + Number(offset === 0 && bonus !== null),
  );
  const isInOrder = turnsLeft.every(
    (turns, index) => turns <= (turnsLeft[index - 1] ?? turns) && turns >= nth(turnsLeft, 0) - 1,
  );
  const drawsIn = (held: readonly string[]): number =>
    held.filter((card) => abilityOf(rules, card).then === 'again').length;
  const draws = drawsIn([...cards, ...(bonus ? [bonus] : [])]);
  const spare = rules.options.deals.map((_, round) => stack - cardsToDeal(rules, round + 1));
  const mostSpare = drawsIn(rules.deck?.cards ?? []);
  return isInOrder && spare.some((count) => count >= draws && count <= mostSpare);
}
