import type { LegalMove, Uniform } from '../../engine/index.js';
import { nth, without } from '../../lib/lists.js';
import { MOST_PLAYS_A_TURN, Playout, take } from './playout.js';
import type { PricedAbility } from './priced-ability.js';
import { NO_PLAY } from './greedy-player.js';

const STREAK_THAT_VOIDS = 3;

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
        tries = this.triesOf(seat);
      }
      const roll: number[] = [];
      while (roll.length < rules.dice) roll.push(nth(luck, seat)(all.length) + 1);
      rollsAgain = rules.earnsRoll(roll);
      streak = rollsAgain ? streak + 1 : 0;
      if (rules.options.thirdSixEndsTurn && streak === STREAK_THAT_VOIDS)
        [rollsAgain, streak, tries] = [false, 0, 0];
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

  /** It takes any marble in a home to be packed at its end. */
  private triesOf(seat: number): number {
    const { field } = this.priced;
    const { tries } = field.rules.options;
    if (tries === 1) return 1;
    const isIdle = field.moversOf(seat).every(({ hole }) => ['base', 'home'].includes(hole.kind));
    return isIdle ? tries : 1;
  }
}
