import { Injectable } from '@nestjs/common';
import {
  findRuleset,
  flawIn,
  isRefusal,
  isTeamHome,
  judge,
  layoutOf,
  marblesAfter,
  movesIn,
  type Position,
  type Ruleset,
  type RulesetFilter,
  rulesFor,
  unplayableIn,
} from '../engine/index.js';
import { range } from '../lib/lists.js';
import { ApiError, invalidInput } from '../platform/errors.js';
import type { BoardDto } from './board.dto.js';
import { illegalMove, readMove } from './move-input.js';
import type { AnalysisDto, AnalysisInput, RulesetInput } from './rulesets.dto.js';

export function requireRuleset(filter: RulesetFilter): Ruleset {
  const ruleset = findRuleset(filter);
  if (ruleset) return ruleset;
  throw invalidInput(
    'ruleset',
    `${filter.game} is not played that way. The list of rulesets has every way.`,
  );
}

/** The engine's answers that need no game. */
@Injectable()
export class RulesetsService {
  board(query: RulesetInput): BoardDto {
    const ruleset = requireRuleset(query);
    return { game: ruleset.game, ...layoutOf(rulesFor(ruleset).board) };
  }

  analyse({ ruleset: filter, position: given, move }: AnalysisInput): AnalysisDto {
    const ruleset = requireRuleset(filter);
    const rules = rulesFor(ruleset);
    const position: Position = {
      marbles: given.marbles.map((own) => own.map((hole) => hole.trim().toLowerCase())),
      turn: given.turn,
      hand: (given.hand ?? []).map((card) => card.trim().toUpperCase()),
      dice: given.dice ?? [],
      bonus: given.bonus?.trim().toUpperCase() ?? null,
    };
    const flaw = flawIn(rules, position);
    if (flaw) throw invalidInput(`position.${flaw.field}`, flaw.detail);
    const winners = range(ruleset.teams).filter((team) =>
      isTeamHome(ruleset, position.marbles, team),
    );
    if (winners.length > 1)
      throw invalidInput('position.marbles', 'Two teams cannot both be home.');
    const written = typeof move === 'string' ? readMove(move) : null;

    if (winners.length > 0) {
      if (!written) return { legalMoves: [], unplayable: [], marbles: null };
      throw new ApiError('GAME_NOT_RUNNING', 'A team is home, so the game is over.');
    }
    const verdict = written && judge(rules, position, written);
    if (verdict && isRefusal(verdict)) throw illegalMove(verdict);
    const legalMoves = movesIn(rules, position);
    const unplayable = unplayableIn(rules, position, legalMoves);
    return { legalMoves, unplayable, marbles: verdict && marblesAfter(position.marbles, verdict) };
  }
}
