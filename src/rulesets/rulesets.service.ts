import { Injectable } from '@nestjs/common';
import { differencesOf, PRESETS, readRuleset, rulesFor } from '../engine/index.js';
import { ApiError } from '../platform/errors.js';
import { accountOf, type Payer, RateLimits } from '../platform/limits.js';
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
  readonly presets: readonly PresetDto[] = PRESETS.map((preset) => {
    const rules = rulesFor(readRuleset({ game: preset.game, seats: 4, preset: preset.id }));
    return { ...preset, differences: differencesOf(rules), house: preset.house(4) };
  });

  constructor(
    private readonly workers: Workers,
    private readonly limits: RateLimits,
  ) {}

  async ruleBook(asker: Payer, ruleset: RulesetInput): Promise<RuleBookDto> {
    return isPlain(ruleset)
      ? ruleBookFor(ruleset)
      : this.onWorker(RULE_BOOK, asker, ruleset, ruleset);
  }

  async analyse(asker: Payer, input: AnalysisInput): Promise<AnalysisDto> {
    const short =
      isPlain(input.ruleset) && examine({ input, mostMoves: MOST_MOVES_ON_REQUEST_THREAD });
    const { turn, ...rest } = short || (await this.examineOnWorker(asker, input));
    if (!turn) return { legalMoves: [], ...rest };
    return { legalMoves: short ? choicesAt(turn).legalMoves : deferredMovesAt(turn), ...rest };
  }

  private async examineOnWorker(asker: Payer, input: AnalysisInput): Promise<Findings> {
    const question = { input, mostMoves: MOST_MOVES_ANALYSED };
    const findings = await this.onWorker(ANALYSIS, asker, input.ruleset, question);
    if (findings) return findings;
    await this.limits.chargeAfterwards(asker, MOST_MOVES_ANALYSED / MOVES_IN_A_READ);
    const detail = `The position has more than ${MOST_MOVES_ANALYSED} legal moves. Analyse fewer cards at once.`;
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
