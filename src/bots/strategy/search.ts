import {
  abilityOf,
  type LegalMove,
  marblesAfter,
  rulesOf,
  type Uniform,
} from '../../engine/index.js';
import { nth } from '../../lib/lists.js';
import { CardPlayout } from './card-playout.js';
import { type Decision, pricedFieldOf } from './decision.js';
import { DicePlayout } from './dice-playout.js';
import { chancesOf } from './outlook.js';
import { bestFirst, rateMoves } from './rating.js';
import { seeded, seedFrom } from './seeded.js';

/** The work of one decision, in imagined turns on a board of four seats. */
const EFFORT = 8000;
/** Where turns have more plays to weigh than this, fewer of them are imagined. */
const PLAYS_IN_A_TURN = 20;
const MOST_CANDIDATES = 8;
/** How many times a playout goes round the table. */
const CARD_ROUNDS = 4;
const DICE_ROUNDS = 5;

/** Tries the likeliest moves against many guesses, dropping the worse half at each stage. */
export function search(decision: Decision, below: Uniform, effort: number = EFFORT): LegalMove {
  let contenders = candidatesIn(decision).map((move) => ({ move, total: 0 }));
  const stages = Math.ceil(Math.log2(contenders.length));
  const imagined = seeded(seedFrom(below));
  while (contenders.length > 1) {
    const moves = contenders.map(({ move }) => move);
    const results = tryMoves(decision, moves, imagined, effort / stages);
    contenders = contenders
      .map(({ move, total }, index) => ({
        move,
        total: nth(results, index).reduce((sum, chance) => sum + chance, total),
      }))
      .sort((a, b) => b.total - a.total)
      .slice(0, Math.ceil(contenders.length / 2));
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
  const priced = pricedFieldOf(decision);
  const { field, seats } = priced;
  const { deck } = field.rules;
  const playout = deck ? new CardPlayout(decision, priced) : new DicePlayout(decision, priced);
  const turns = seats * (deck ? CARD_ROUNDS : DICE_ROUNDS);
  // A turn takes longer to imagine the more marbles there are.
  const allowance = effort / Math.max(1, seats / 4);
  const guesses = Math.ceil(allowance / (moves.length * turns));
  const results = moves.map((): number[] => []);
  const { mark } = field;
  for (let count = 0; count < guesses && priced.work < allowance * PLAYS_IN_A_TURN; count++) {
    const guess = playout.guess(below);
    for (const [index, move] of moves.entries()) {
      playout.run(move, guess, turns);
      nth(results, index).push(nth(chancesOf(priced, decision.rivalsOut), decision.team));
      field.rewind(mark);
    }
  }
  return results;
}

/** The moves worth a search, best first. Each card's best two come before any card's third. */
function candidatesIn(decision: Decision): LegalMove[] {
  const rated = rateMoves(decision);
  const wins = rated.find(({ value }) => value === Infinity);
  if (wins) return [wins.move];

  const rules = rulesOf(decision.view);
  const outcomes = new Set<string>();
  const counts = new Map<string, number>();
  const early: LegalMove[] = [];
  const late: LegalMove[] = [];
  for (const { move } of bestFirst(rated)) {
    const paid = move.card === null ? String(move.die) : abilityOf(rules, move.card).face;
    const count = counts.get(paid) ?? 0;
    if (count >= MOST_CANDIDATES) continue;
    const board = marblesAfter(decision.view.marbles, move).map((own) => own.toSorted().join());
    const outcome = `${paid} ${move.parts.length > 0 ? board.join() : move.kind}`;
    if (outcomes.has(outcome)) continue;
    outcomes.add(outcome);
    counts.set(paid, count + 1);
    (count < 2 ? early : late).push(move);
  }
  return [...early, ...late].slice(0, MOST_CANDIDATES);
}
