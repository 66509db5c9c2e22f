import {
  flawIn,
  isRefusal,
  isTeamHome,
  judge,
  marblesAfter,
  movesWithin,
  type Position,
  rulesFor,
} from '../engine/index.js';
import { range } from '../lib/lists.js';
import { ApiError, invalidInput, messageIn } from '../platform/errors.js';
import { type Language, message } from '../platform/words/message.js';
import { type Turn, unplayableAmong } from './choices.js';
import { illegalMove, readMove } from './move-input.js';
import { requireRuleset } from './require-ruleset.js';
import type { AnalysisDto, AnalysisInput, UnplayableDto } from './rulesets.dto.js';

/** All of an analysis but its moves, which may be too many to send between threads. */
export interface Findings extends Pick<AnalysisDto, 'marbles'> {
  /** Null if a team is home. */
  readonly turn: Turn | null;
  readonly unplayable: readonly UnplayableDto[];
}

/** Checks a position, and tries its move. It gives null as soon as it knows of more than `mostMoves`. */
export function examine({
  input,
  mostMoves,
  language,
}: {
  input: AnalysisInput;
  mostMoves: number;
  language: Language;
}): Findings | null {
  const rules = rulesFor(requireRuleset(input.ruleset));
  const { ruleset } = rules;
  const position = positionIn(input);
  const flaw = flawIn(rules, position);
  if (flaw) throw invalidInput(`position.${flaw.field}`, messageIn(flaw));
  const winners = range(ruleset.teams).filter((it) => isTeamHome(ruleset, position.marbles, it));
  if (winners.length > 1) throw invalidInput('position.marbles', message('analysis.twoTeamsHome'));
  const written = typeof input.move === 'string' ? readMove(input.move) : null;

  if (winners.length > 0) {
    if (!written) return { turn: null, unplayable: [], marbles: null };
    throw new ApiError('GAME_NOT_RUNNING', message('analysis.over'));
  }
  const verdict = written && judge(rules, position, written);
  if (verdict && isRefusal(verdict)) throw illegalMove(verdict);
  const moves = movesWithin(rules, position, mostMoves);
  const turn = { table: { ruleset }, position, asksForText: input.text ?? false, language };
  return (
    moves && {
      turn,
      unplayable: unplayableAmong(moves, turn),
      marbles: verdict && marblesAfter(position.marbles, verdict),
    }
  );
}

function positionIn({ position }: AnalysisInput): Position {
  const asHole = (hole: string): string => hole.trim().toLowerCase();
  const asCard = (card: string): string => card.trim().toUpperCase();
  return {
    marbles: position.marbles.map((own) => own.map(asHole)),
    turn: position.turn,
    hand: (position.hand ?? []).map(asCard),
    dice: position.dice ?? [],
    bonus: typeof position.bonus === 'string' ? asCard(position.bonus) : null,
    fresh: (position.fresh ?? []).map(asHole),
    mustDiscard: position.mustDiscard ?? false,
  };
}
