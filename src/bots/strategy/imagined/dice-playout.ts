import { isVoidRoll, triesOf } from '../../../engine/flow/turn-order.js';
import type { LegalMove, Uniform } from '../../../engine/index.js';
import { nth, without } from '../../../lib/lists.js';
import { seeded, seedFrom } from '../seeded.js';
import { NO_PLAY } from './greedy-player.js';
import { Playout, take } from './playout.js';

/** How many times a playout goes round the table. */
const ROUNDS = 3;

export class DicePlayout extends Playout {
  /** By seat, so that one seat's extra roll does not change the dice of the others. */
  private seeds: readonly number[] = [];
  private luck: readonly Uniform[] = [];
  private streak = 0;
  private tries = 0;

  guess(below: Uniform): void {
    this.seeds = this.decision.view.handSizes.map(() => seedFrom(below));
  }

  begin(move: LegalMove): void {
    const { view, seat } = this.decision;
    this.priced.field.enact(move);
    this.luck = this.seeds.map(seeded);
    [this.seat, this.turns, this.streak, this.tries] = [seat, 0, Number(view.earnedRoll), 0];
    if (move.die !== null && !this.isOver()) this.spend(without(view.dice, move.die));
    if (!view.earnedRoll) this.passDice();
  }

  step(): void {
    const { rules, all } = this.priced.prices;
    const roll: number[] = [];
    while (roll.length < rules.dice) roll.push(nth(this.luck, this.seat)(all.length) + 1);
    const rollsAgain = rules.earnsRoll(roll);
    this.streak = rollsAgain ? this.streak + 1 : 0;
    if (isVoidRoll(rules, this.streak)) return this.passDice();
    if (this.spend(roll)) this.tries = 0;
    if (!rollsAgain && --this.tries <= 0) this.passDice();
  }

  protected isFarEnough(): boolean {
    return this.turns >= ROUNDS * this.priced.seats;
  }

  protected worthOfHands(): number[] {
    return [];
  }

  private passDice(): void {
    this.seat = (this.seat + 1) % this.priced.seats;
    this.turns++;
    this.streak = 0;
    this.tries = triesOf(this.priced.field, this.seat);
  }

  /** Plays what it can of a roll, and says whether that was anything. */
  private spend(dice: readonly number[]): boolean {
    const hand = dice.map((pips) => nth(this.priced.prices.all, pips - 1));
    while (hand.length > 0) {
      const index = this.greedy.play(this.seat, hand);
      if (index === NO_PLAY) break;
      take(hand, index);
      if (hand.length > 0 && this.isOver()) break;
    }
    return hand.length < dice.length;
  }
}
