import { Injectable } from '@nestjs/common';
import { descriptionOf, differencesOf, PRESETS, readRuleset, rulesFor } from '../engine/index.js';
import type { Visitor } from '../identity/caller.js';
import { ApiError } from '../platform/errors.js';
import { accountOf, type Payer, RateLimits } from '../platform/limits.js';
import { wordsIn } from '../platform/words/catalogues.js';
import { type Language, message } from '../platform/words/message.js';
import type { Work, WorkOf } from '../platform/workers/work.js';
import { Workers } from '../platform/workers/workers.js';
import { examine, type Findings } from './analysis.js';
import { choicesAt, deferredMovesAt, MOST_MOVES_ON_REQUEST_THREAD } from './choices.js';
import { ruleBookFor } from './rule-book.js';
import type { PresetDto, RuleBookDto } from './rules.dto.js';
import type { AnalysisDto, AnalysisInput, RulesetInput } from './rulesets.dto.js';

/** Above what any position of a preset has. Only house rules can pass it. */
export const MOST_MOVES_ANALYSED = 75_000;
const MOVES_IN_A_READ = 100;
/** What it costs to check and compile rules that a caller has written, beyond a plain read. */
const READS_FOR_HOUSE_RULES = 10;

const most = { ofOne: 256, called: 'analyses and rule books' };
const ANALYSIS: WorkOf<typeof examine> = {
  script: import.meta.resolve('./analysis.js'),
  name: 'examine',
  most,
};
const RULE_BOOK: WorkOf<typeof ruleBookFor> = {
  script: import.meta.resolve('./rule-book.js'),
  name: 'ruleBookFor',
  most,
};

/** The engine's answers that need no game. Only the plain rulesets are compiled on the request thread. */
@Injectable()
export class RulesetsService {
  private readonly presetRules = PRESETS.map((preset) => {
    return {
      preset,
      rules: rulesFor(readRuleset({ game: preset.game, seats: 4, preset: preset.id })),
    };
  });
  private readonly wordedPresets: Partial<Record<Language, readonly PresetDto[]>> = {};

  constructor(
    private readonly workers: Workers,
    private readonly limits: RateLimits,
  ) {}

  presets(language: Language): readonly PresetDto[] {
    const words = wordsIn(language);
    return (this.wordedPresets[language] ??= this.presetRules.map(({ preset, rules }) => ({
      ...preset,
      description: descriptionOf(preset, words),
      differences: differencesOf(rules, words),
      house: preset.house(4),
    })));
  }

  async ruleBook(asker: Visitor, ruleset: RulesetInput): Promise<RuleBookDto> {
    const question = { ruleset, language: asker.language };
    return isPlain(ruleset)
      ? ruleBookFor(question)
      : this.onWorker(RULE_BOOK, asker, ruleset, question);
  }

  async analyse(asker: Visitor, input: AnalysisInput): Promise<AnalysisDto> {
    const short =
      isPlain(input.ruleset) &&
      examine({ input, mostMoves: MOST_MOVES_ON_REQUEST_THREAD, language: asker.language });
    const { turn, ...rest } = short || (await this.examineOnWorker(asker, input));
    if (!turn) return { legalMoves: [], ...rest };
    return { legalMoves: short ? choicesAt(turn).legalMoves : deferredMovesAt(turn), ...rest };
  }

  private async examineOnWorker(asker: Visitor, input: AnalysisInput): Promise<Findings> {
    const question = { input, mostMoves: MOST_MOVES_ANALYSED, language: asker.language };
    const findings = await this.onWorker(ANALYSIS, asker, input.ruleset, question);
    if (findings) return findings;
    await this.limits.chargeAfterwards(asker, MOST_MOVES_ANALYSED / MOVES_IN_A_READ);
    const detail = message('analysis.tooWide', { most: MOST_MOVES_ANALYSED });
    throw new ApiError('ANSWER_TOO_LARGE', detail);
  }

  private async onWorker<Input, Result>(
    work: Work<Input, Result>,
    asker: Payer,
    { house }: RulesetInput,
    input: Input,
  ): Promise<Result> {
    if (house) await this.limits.chargeAfterwards(asker, READS_FOR_HOUSE_RULES);
    return this.workers.run(work, accountOf(asker), () => input);
  }
}

function isPlain({ preset, house }: RulesetInput): boolean {
  return !preset && !house;
}
