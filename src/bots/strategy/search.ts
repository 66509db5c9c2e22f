import { type LegalMove, type Rules, rulesOf, type Uniform } from '../../engine/index.js';
import { nth } from '../../lib/lists.js';
import { candidatesIn } from './candidates.js';
import type { Decision } from './decision.js';
import { CardPlayout } from './imagined/card-playout.js';
import { DicePlayout } from './imagined/dice-playout.js';
import type { Playout } from './imagined/playout.js';
import { LearnedField } from './learned/learned-field.js';
import { modelOf } from './learned/model.js';
import { seeded, seedFrom } from './seeded.js';

/**
 * The most work for one decision, in plays that are weighed. It ends sooner if one move is left, which
 * is rarer where hands are refilled, since no playout then stops at the end of a hand.
 */
const EFFORT = { hands: 320_000, refills: 190_000, dice: 100_000 };
/** So many guesses come between two cuts, but no more than one for each `WORK_OF_A_GUESS` of the effort. */
const GUESSES_BETWEEN_CUTS = 8;
const WORK_OF_A_GUESS = 3000;
/** A move is dropped once it would need more than so many standard errors to gain `WORTH_FINDING`. */
const MOST_ERRORS = 1.5;
const WORTH_FINDING = 0.0009;
/** A rare card may yet make this much difference between two moves, however alike the guesses so far. */
const SURPRISE = 0.3;

/** A move that is still in the race, with the team's chance to win after it on each guess so far. */
interface Contender {
  readonly move: LegalMove;
  readonly chances: number[];
  total: number;
}

/** Tries the likeliest moves against the same guesses, and drops each as it falls clearly behind. */
export function search(decision: Decision, below: Uniform, effort?: number): LegalMove {
  const playout = playoutOf(decision);
  const { priced, planner } = playout;
  let contenders = candidatesIn(decision, priced, planner).map(contenderFor);
  effort ??= effortUnder(priced.prices.rules);
  const limit = priced.work + effort;
  const guesses = Math.min(GUESSES_BETWEEN_CUTS, effort / WORK_OF_A_GUESS);
  const imagined = seeded(seedFrom(below));
  while (contenders.length > 1 && priced.work < limit) {
    for (let count = 0; count < guesses; count++) tryAll(playout, contenders, imagined);
    contenders.sort((a, b) => b.total - a.total);
    const leader = nth(contenders, 0);
    contenders = contenders.filter((it) => it === leader || mayCatchUp(it, leader));
  }
  return nth(contenders, 0).move;
}

/** By move, then by guess: the team's chance to win at the end of each playout. */
export function tryMoves(
  decision: Decision,
  moves: readonly LegalMove[],
  below: Uniform,
  effort: number,
): number[][] {
  const playout = playoutOf(decision);
  const contenders = moves.map(contenderFor);
  do tryAll(playout, contenders, below);
  while (playout.priced.work < effort);
  return contenders.map(({ chances }) => chances);
}

/** A play takes longer to weigh the more marbles there are. */
function effortUnder({ deck, options, ruleset }: Rules): number {
  const kind = deck ? (options.refill === 'never' ? 'hands' : 'refills') : 'dice';
  return EFFORT[kind] * Math.min(1, 4 / ruleset.seats);
}

function playoutOf(decision: Decision): Playout {
  const { view } = decision;
  const rules = rulesOf(view);
  const priced = new LearnedField(modelOf(rules), view.marbles, view.fresh);
  return rules.deck ? new CardPlayout(decision, priced) : new DicePlayout(decision, priced);
}

function contenderFor(move: LegalMove): Contender {
  return { move, chances: [], total: 0 };
}

function tryAll(playout: Playout, contenders: readonly Contender[], below: Uniform): void {
  playout.guess(below);
  for (const contender of contenders) {
    const chance = playout.chanceAfter(contender.move);
    contender.chances.push(chance);
    contender.total += chance;
  }
}

/** Whether more guesses could well show a move to beat the leader by enough to matter. */
function mayCatchUp({ chances, total }: Contender, leader: Contender): boolean {
  const behind = (leader.total - total) / chances.length;
  const squares = chances.reduce(
    (sum, chance, guess) => sum + (nth(leader.chances, guess) - chance - behind) ** 2,
    SURPRISE ** 2,
  );
  return behind + WORTH_FINDING < (MOST_ERRORS * Math.sqrt(squares)) / chances.length;
}
