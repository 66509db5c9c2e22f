import { Injectable } from '@nestjs/common';
import {
  differencesOf,
  flawIn,
  isRefusal,
  isTeamHome,
  judge,
  marblesAfter,
  movesIn,
  Narrator,
  type Position,
  PRESETS,
  readRuleset,
  type Rules,
  type Ruleset,
  RulesetError,
  type RulesetFilter,
  rulesFor,
  unplayableIn,
  type WrittenMove,
} from '../engine/index.js';
import { range } from '../lib/lists.js';
import { ApiError, invalidInput } from '../platform/errors.js';
import { accountOf, type Payer } from '../platform/limits.js';
import type { BoardDto } from './board.dto.js';
import { LongLists, mayListLong } from './long-lists.js';
import { illegalMove, readMove } from './move-input.js';
import { boardView, ruleBookView } from './rule-book.js';
import type { PresetDto, RuleBookDto } from './rules.dto.js';
import type { AnalysisDto, AnalysisInput, RulesetInput, RulesetQuery } from './rulesets.dto.js';
import { toldMoves, toldUnplayable } from './told-moves.js';

export function requireRuleset(filter: RulesetFilter): Ruleset {
  try {
    return readRuleset(filter);
  } catch (error) {
    if (!(error instanceof RulesetError)) throw error;
    throw invalidInput(
      error.field ? `ruleset.${error.field}` : 'ruleset',
      error.detail,
      error.params,
    );
  }
}

/** The engine's answers that need no game. */
@Injectable()
export class RulesetsService {
  readonly presets: readonly PresetDto[] = PRESETS.map((preset) => {
    const rules = rulesFor(readRuleset({ game: preset.game, seats: 4, preset: preset.id }));
    return { ...preset, differences: differencesOf(rules), house: preset.house(4) };
  });

  constructor(private readonly longLists: LongLists) {}

  board(query: RulesetQuery): BoardDto {
    return boardView(rulesFor(requireRuleset(query)));
  }

  ruleBook(ruleset: RulesetInput): RuleBookDto {
    return ruleBookView(rulesFor(requireRuleset(ruleset)));
  }

  async analyse(asker: Payer, input: AnalysisInput): Promise<AnalysisDto> {
    const { ruleset: filter, position: given, move, text } = input;
    const ruleset = requireRuleset(filter);
    const rules = rulesFor(ruleset);
    const position: Position = {
      marbles: given.marbles.map((own) => own.map((hole) => hole.trim().toLowerCase())),
      turn: given.turn,
      hand: (given.hand ?? []).map((card) => card.trim().toUpperCase()),
      dice: given.dice ?? [],
      bonus: given.bonus?.trim().toUpperCase() ?? null,
      fresh: (given.fresh ?? []).map((hole) => hole.trim().toLowerCase()),
      mustDiscard: given.mustDiscard ?? false,
    };
    const flaw = flawIn(rules, position);
    if (flaw) throw invalidInput(`position.${flaw.field}`, flaw.detail, flaw.params);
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
    const analysis = (): AnalysisDto => analysisOf(rules, position, written, text ?? false);
    return mayListLong(rules, position)
      ? this.longLists.make(accountOf(asker), analysis)
      : analysis();
  }
}

function analysisOf(
  rules: Rules,
  position: Position,
  written: WrittenMove | null,
  asksForText: boolean,
): AnalysisDto {
  const verdict = written && judge(rules, position, written);
  if (verdict && isRefusal(verdict)) throw illegalMove(verdict);
  const moves = movesIn(rules, position);
  return {
    legalMoves: toldMoves(
      moves,
      position.turn,
      new Narrator({ ruleset: rules.ruleset }),
      asksForText,
    ),
    unplayable: toldUnplayable(unplayableIn(rules, position, moves)),
    marbles: verdict && marblesAfter(position.marbles, verdict),
  };
}
