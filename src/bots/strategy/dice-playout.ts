import { isVoidRoll, triesOf } from '../../engine/flow/turn-order.js';
import type { LegalMove, Uniform } from '../../engine/index.js';
import { nth, without } from '../../lib/lists.js';
import { MOST_PLAYS_A_TURN, Playout, take } from './playout.js';
import type { PricedAbility } from './priced-ability.js';
import { NO_PLAY } from './greedy-player.js';

export class DicePlayout extends Playout {
  protected guessCards(): PricedAbility[] {
    return [];
  }

  protected playOn({ die }: LegalMove, turns: number, luck: readonly Uniform[]): void {
    const { view } = this.decision;
    const { rules, all } = this.priced.prices;
    let { seat } = this.decision;
    let rollsAgain = view.earnedRoll;
    let [turnsLeft, streak, tries] = [turns, Number(rollsAgain), 0];
    if (die !== null && !this.isOver()) this.spend(seat, without(view.dice, die));

    let rollsLeft = turns * MOST_PLAYS_A_TURN * rules.options.tries;
    while (rollsLeft-- > 0 && !this.isOver()) {
      if (!rollsAgain && --tries <= 0) {
        if (turnsLeft-- === 0) return;
        seat = (seat + 1) % this.priced.seats;
        tries = triesOf(this.priced.field, seat);
      }
      const roll: number[] = [];
      while (roll.length < rules.dice) roll.push(nth(luck, seat)(all.length) + 1);
      rollsAgain = rules.earnsRoll(roll);
      streak = rollsAgain ? streak + 1 : 0;
      if (isVoidRoll(rules, streak)) [rollsAgain, streak, tries] = [false, 0, 0];
      else if (this.spend(seat, roll)) tries = 0;
    }
  }

  /** Plays what it can of a roll, and says whether that was anything. */
  private spend(seat: number, dice: readonly number[]): boolean {
    const hand = dice.map((pips) => nth(this.priced.prices.all, pips - 1));
    while (hand.length > 0) {
      const index = this.greedy.play(seat, hand);
      if (index === NO_PLAY) break;
      take(hand, index);
      if (hand.length > 0 && this.isOver()) break;
    }
    return hand.length < dice.length;
  }
}
