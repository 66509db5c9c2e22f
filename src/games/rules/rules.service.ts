import { Injectable } from '@nestjs/common';
import {
  faultIn,
  findRuleset,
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
} from '../../engine/index.js';
import { range } from '../../engine/lists.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { illegalMove, readMove } from '../model/moving.js';
import type { BoardDto } from './board.dto.js';
import type { AnalysisDto, AnalysisInput, RulesetInput } from './rules.dto.js';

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
export class RulesService {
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
    const fault = faultIn(rules, position);
    if (fault) throw invalidInput(`position.${fault.field}`, fault.detail);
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
