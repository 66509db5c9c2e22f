import type { LegalMove, Uniform } from '../../engine/index.js';
import type { Decision } from './decision.js';
import { GreedyPlayer } from './greedy-player.js';
import type { PricedAbility } from './priced-ability.js';
import { seeded, seedFrom } from './seeded.js';
import type { PricedField } from './priced-field.js';

/** One guess at all that a seat cannot see. Every move is tried against the same guesses. */
export interface Guess {
  /** The unseen cards: the other hands in the order of their seats, and then the stack. */
  readonly cards: readonly PricedAbility[];
  /** By seat, so that one seat's extra roll does not change the dice of the others. */
  readonly seeds: readonly number[];
}

/** Extra rolls and cards could make a turn last for ever, so a playout has only so many for each. */
export const MOST_PLAYS_A_TURN = 3;

/** Imagines how play goes on after a move, knowing only what is in the view. */
export abstract class Playout {
  protected readonly greedy: GreedyPlayer;

  constructor(
    protected readonly decision: Decision,
    protected readonly priced: PricedField,
  ) {
    this.greedy = new GreedyPlayer(priced);
  }

  guess(below: Uniform): Guess {
    const cards = this.guessCards(below);
    return { cards, seeds: this.decision.view.handSizes.map(() => seedFrom(below)) };
  }

  /** Makes `move` on the field, and plays up to `turns` more turns there. */
  run(move: LegalMove, { cards, seeds }: Guess, turns: number): void {
    this.priced.field.enact(move);
    this.playOn(move, turns, seeds.map(seeded), cards);
  }

  protected isOver(): boolean {
    return this.priced.winner(this.decision.rivalsOut) !== null;
  }

  protected abstract guessCards(below: Uniform): PricedAbility[];

  protected abstract playOn(
    move: LegalMove,
    turns: number,
    luck: readonly Uniform[],
    cards: readonly PricedAbility[],
  ): void;
}

/** Takes an item from a hand, whose order does not matter. */
export function take(hand: PricedAbility[], index: number): PricedAbility | undefined {
  const [taken, last] = [hand[index], hand.pop()];
  if (last && index < hand.length) hand[index] = last;
  return taken;
}
