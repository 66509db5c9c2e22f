import type { LegalMove, Uniform } from '../../../engine/index.js';
import type { Decision } from '../decision.js';
import { Judge } from '../learned/judge.js';
import type { LearnedField } from '../learned/learned-field.js';
import type { PricedAbility } from '../priced-ability.js';
import { GreedyPlayer } from './greedy-player.js';
import { HandPlanner } from './hand-planner.js';

/** Extra rolls and cards could make a turn last for ever, so a playout has only so many for each. */
const MOST_STEPS_A_TURN = 9;
/** The work of a step and of a judgement, beyond the plays that are weighed. */
const WORK = { step: 3, judgement: 20 };

/** Imagines how play goes on after a move, knowing only what is in the view. */
export abstract class Playout {
  readonly judge: Judge;
  /** The seat that plays next. */
  seat = 0;
  hands: PricedAbility[][] = [];
  /** How many turns have ended since the playout began. */
  turns = 0;
  readonly planner: HandPlanner;
  protected readonly greedy: GreedyPlayer;

  constructor(
    protected readonly decision: Decision,
    readonly priced: LearnedField,
  ) {
    this.planner = new HandPlanner(priced);
    this.greedy = new GreedyPlayer(priced, this.planner);
    this.judge = new Judge(priced);
  }

  /** Makes a new guess at all that the seat cannot see. It holds for each move that is tried until the next. */
  abstract guess(below: Uniform): void;

  /** Makes a move of the decision on the field, which must be as the view has it. */
  abstract begin(move: LegalMove): void;

  /** Plays one card or roll, or deals. */
  abstract step(): void;

  /** Whether play has gone far enough to be judged. */
  protected abstract isFarEnough(): boolean;

  protected abstract worthOfHands(): number[];

  isOver(): boolean {
    return this.priced.winner(this.decision.rivalsOut) !== null;
  }

  chances(): number[] {
    return this.judge.chances(this.seat, this.worthOfHands(), this.decision.rivalsOut);
  }

  /** The team's chance to win after a move and what follows it, on the present guess. The field is put back. */
  chanceAfter(move: LegalMove): number {
    const { priced } = this;
    const { mark } = priced.field;
    this.begin(move);
    let steps = 0;
    while (!this.isOver() && !this.isFarEnough() && steps++ < MOST_STEPS_A_TURN * (this.turns + 1))
      this.step();
    const chance = this.chances()[this.decision.team] ?? 0;
    priced.work += WORK.step * steps + WORK.judgement;
    priced.field.rewind(mark);
    return chance;
  }
}

/** Takes an item from a hand, whose order does not matter. */
export function take(hand: PricedAbility[], index: number): void {
  const last = hand.pop();
  if (last && index < hand.length) hand[index] = last;
}
