import { type Decision, decisionIn } from '../../../bots/strategy/decision.js';
import { search, tryMoves } from '../../../bots/strategy/search.js';
import { seeded } from '../../../bots/strategy/seeded.js';
import {
  type LegalMove,
  parseMove,
  positionOf,
  rulesOf,
  type Uniform,
  viewFor,
} from '../../../engine/index.js';
import { isWrittenAs } from '../../../engine/moves/move.js';
import { nth } from '../../../lib/lists.js';
import { type Frame, isMove, type MoveFrame } from './replay.js';
import { rounded } from './rounding.js';
import { mostSplitsIn } from './split-count.js';
import { mean, standardError } from './statistics.js';
import type { BetterMove } from './types.js';

/** Work, in plays that are weighed. A long game shares the same total more thinly among its choices. */
const SCREENING_TOTAL = 2_500_000;
const MOST_FOR_A_CHOICE = 30_000;
const CONFIRMING = 100_000;
const MOST_SUSPECTS = 20;
/** Even the least search has a cost, and so has listing the legal moves. */
const MOST_MOVES = 2000;
const MOST_SPLITS = 500_000;

const LEAST_GAIN = 0.03;
const LEAST_STANDARD_ERRORS = 3;
const MOST_REPORTED = 10;

/** A turn or a gift with more than one legal move, as its seat saw it. */
interface Choice {
  readonly frame: MoveFrame;
  readonly decision: Decision;
  readonly played: LegalMove;
  readonly below: Uniform;
}

interface Suspect extends Choice {
  readonly better: LegalMove;
  /** For each guess at the hidden cards or dice, what `better` gained over `played`. */
  readonly gains: readonly number[];
}

/**
 * Screens every choice cheaply, and measures the likeliest slips again on fresh guesses: a gain
 * that was picked for being large is partly luck, and the second measure is free of that.
 */
export function betterMovesIn(frames: readonly Frame[]): BetterMove[] {
  const choices = sampleOf(frames.filter(isMove)).flatMap(choiceIn);
  const effort = Math.min(MOST_FOR_A_CHOICE, SCREENING_TOTAL / choices.length);
  const largestFirst = (a: Suspect, b: Suspect): number => mean(b.gains) - mean(a.gains);
  return choices
    .flatMap((choice): Suspect[] => {
      const { decision, played, below } = choice;
      const better = search(decision, below, effort);
      return better === played ? [] : [compared(choice, better, effort / 2)];
    })
    .sort(largestFirst)
    .slice(0, MOST_SUSPECTS)
    .map((suspect) => compared(suspect, suspect.better, CONFIRMING))
    .filter(({ gains }) => isClear(gains))
    .sort(largestFirst)
    .slice(0, MOST_REPORTED)
    .map(({ frame: { version, seat, move }, better, gains }) => {
      return { version, seat, played: move, better: better.move, gain: rounded(mean(gains), 3) };
    })
    .sort((a, b) => a.version - b.version);
}

/** The moves that are looked at: all of them, or as many as the bounds allow, spread evenly. */
function sampleOf(frames: readonly MoveFrame[]): MoveFrame[] {
  const splits = frames.map(({ before }) => mostSplitsIn(rulesOf(before), positionOf(before)));
  const total = splits.reduce((sum, count) => sum + count, 0);
  const share = Math.min(1, MOST_MOVES / frames.length, MOST_SPLITS / total);
  let listed = 0;
  return frames.filter((_, index) => {
    const isDue = Math.floor((index + 1) * share) > Math.floor(index * share);
    return isDue && (listed += nth(splits, index)) <= MOST_SPLITS;
  });
}

function choiceIn(frame: MoveFrame): Choice[] {
  const decision = decisionIn(viewFor(frame.before, frame.seat));
  const written = parseMove(frame.move);
  const played = written && decision.moves.find((move) => isWrittenAs(move, written));
  if (!played || decision.moves.length === 1) return [];
  return [{ frame, decision, played, below: seeded(frame.version) }];
}

function compared(choice: Choice, better: LegalMove, effort: number): Suspect {
  const results = tryMoves(choice.decision, [better, choice.played], choice.below, effort);
  const gains = nth(results, 0).map((chance, guess) => chance - nth(nth(results, 1), guess));
  return { ...choice, better, gains };
}

function isClear(gains: readonly number[]): boolean {
  return mean(gains) >= Math.max(LEAST_GAIN, LEAST_STANDARD_ERRORS * standardError(gains));
}
