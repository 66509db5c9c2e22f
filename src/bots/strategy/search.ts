import {
  type LegalMove,
  marblesAfter,
  type PlayView,
  rankOf,
  rulesOf,
  teamOf,
  type Uniform,
} from '../../engine/index.js';
import { nth } from '../../lib/lists.js';
import { chancesOf } from './outlook.js';
import { Playout } from './playout.js';
import { positionIn, type RatedMove } from './rating.js';
import { seeded, seedFrom } from './seeded.js';
import { Sketch } from './sketch.js';
import { terrainOf } from './terrain.js';

/** The work of one decision, in imagined turns on a board of four seats. */
const EFFORT = 8000;
const MOST_CANDIDATES = 8;
/** How many times a playout goes round the table. */
const CARD_ROUNDS = 4;
const DICE_ROUNDS = 5;

/** Tries the likeliest moves against many guesses, dropping the worse half at each stage. */
export function search(
  view: PlayView,
  rated: readonly RatedMove[],
  below: Uniform,
  effort: number = EFFORT,
): LegalMove {
  let field = candidatesIn(view, rated).map((move) => ({ move, total: 0 }));
  const stages = Math.ceil(Math.log2(field.length));
  const imagined = seeded(seedFrom(below));
  while (field.length > 1) {
    const moves = field.map(({ move }) => move);
    const results = tryMoves(view, moves, imagined, effort / stages);
    field = field
      .map(({ move, total }, index) => ({
        move,
        total: nth(results, index).reduce((sum, chance) => sum + chance, total),
      }))
      .sort((a, b) => b.total - a.total)
      .slice(0, Math.ceil(field.length / 2));
  }
  return nth(field, 0).move;
}

/** By move, then by guess: the team's chance to win at the end of each playout. */
export function tryMoves(
  view: PlayView,
  moves: readonly LegalMove[],
  below: Uniform,
  effort: number,
): number[][] {
  const { ruleset, marbles, conceded } = view;
  const terrain = terrainOf(rulesOf(view));
  const team = teamOf(ruleset, positionIn(view).turn);
  // A bot that took over a conceded team still plays for it.
  const rivalsOut = conceded.filter((other) => other !== team);
  const turns = ruleset.seats * (terrain.rules.deck ? CARD_ROUNDS : DICE_ROUNDS);
  // A turn takes longer to imagine the more marbles there are.
  const guesses = Math.ceil(effort / (moves.length * turns * Math.max(1, ruleset.seats / 4)));
  const sketch = new Sketch(terrain);
  const playout = new Playout(view, sketch);
  const trials = moves.map((move) => {
    const chances: number[] = [];
    return { move, chances, after: new Sketch(terrain).show(marblesAfter(marbles, move)) };
  });
  for (let count = 0; count < guesses; count++) {
    const guess = playout.guess(below);
    for (const { move, chances, after } of trials) {
      sketch.copy(after);
      playout.run(move, guess, turns);
      chances.push(nth(chancesOf(sketch, rivalsOut), team));
    }
  }
  return trials.map(({ chances }) => chances);
}

/** The moves worth a search, best first. Each card's best two come before any card's third. */
function candidatesIn(view: PlayView, rated: readonly RatedMove[]): LegalMove[] {
  const wins = rated.find(({ value }) => value === Infinity);
  if (wins) return [wins.move];

  const outcomes = new Set<string>();
  const counts = new Map<string, number>();
  const early: LegalMove[] = [];
  const late: LegalMove[] = [];
  for (const { move } of rated.toSorted((a, b) => b.value - a.value)) {
    const paid = move.card === null ? String(move.die) : rankOf(move.card);
    const board = marblesAfter(view.marbles, move).map((own) => own.toSorted().join());
    const outcome = `${paid} ${board.join()}`;
    if (outcomes.has(outcome)) continue;
    outcomes.add(outcome);
    const count = counts.get(paid) ?? 0;
    counts.set(paid, count + 1);
    (count < 2 ? early : late).push(move);
  }
  return [...early, ...late].slice(0, MOST_CANDIDATES);
}
