import { receiverOf } from '../../../engine/rules/ruleset.js';
import type { PricedAbility } from '../priced-ability.js';
import type { PricedField } from '../priced-field.js';
import { GreedyPlayer } from './greedy-player.js';

/** How much a card's use to a teammate counts, who may hold as good a one, and its later use to us. */
const GIFT = { theirUse: 0.7, keep: 0.5 };

/** Rates each card of a hand as a gift. A good one can be used now, and will not be missed. */
export function rateGifts(
  priced: PricedField,
  seat: number,
  hand: readonly PricedAbility[],
): number[] {
  const greedy = new GreedyPlayer(priced);
  const receiver = receiverOf(priced.prices.rules.ruleset, seat);
  const uses = hand.map((card) => greedy.worthOf(seat, card));
  return hand.map((card, index) => {
    const kept = Math.max(0, ...uses.toSpliced(index, 1)) - GIFT.keep * priced.keepOf(card);
    return GIFT.theirUse * greedy.worthOf(receiver, card) + kept;
  });
}

export function bestGiftIn(
  priced: PricedField,
  seat: number,
  hand: readonly PricedAbility[],
): number {
  const values = rateGifts(priced, seat, hand);
  return values.indexOf(Math.max(...values));
}
