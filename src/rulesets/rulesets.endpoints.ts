import { type Ruleset, rulesetKey, RULESETS } from '../engine/index.js';
import { type Visitor, Who } from '../identity/caller.js';
import { Endpoint, Endpoints, Input, type Page, PageQuery, Pager } from '../platform/api/index.js';
import { BoardDto } from './board.dto.js';
import { type PresetDto, PresetPage, RuleBookDto, RulesInput } from './rules.dto.js';
import { AnalysisDto, AnalysisInput, RulesetPage, RulesetQuery } from './rulesets.dto.js';
import { MOST_MOVES_ANALYSED, RulesetsService } from './rulesets.service.js';

@Endpoints('Rules')
export class RulesetsEndpoints {
  constructor(
    private readonly rules: RulesetsService,
    private readonly pager: Pager,
  ) {}

  @Endpoint({
    name: 'rulesets',
    route: 'GET /v1/rulesets',
    summary: 'List the rulesets',
    description: 'The 24 plain ones. Among those of one game and size, the default comes first.',
    access: 'anyone',
    evenIfClosed: true,
    input: PageQuery,
    output: RulesetPage,
  })
  rulesets(@Input() query: PageQuery): Page<Ruleset> {
    return this.pager.slice(RULESETS, query, rulesetKey);
  }

  @Endpoint({
    name: 'presets',
    route: 'GET /v1/presets',
    summary: 'List the presets',
    description: 'Each takes any of its game’s seats and teams, and any house rules on top.',
    access: 'anyone',
    evenIfClosed: true,
    input: PageQuery,
    output: PresetPage,
  })
  presets(@Who() { language }: Visitor, @Input() query: PageQuery): Page<PresetDto> {
    return this.pager.slice(this.rules.presets(language), query, ({ id }) => id);
  }

  @Endpoint({
    name: 'rules',
    route: 'POST /v1/rules',
    kind: 'query',
    summary: 'Get the rule book of a ruleset',
    description:
      'Every option resolved, the board, and how to play. Rules that cannot work are refused, with the option at fault.',
    access: 'anyone',
    input: RulesInput,
    output: RuleBookDto,
  })
  ruleBook(@Who() visitor: Visitor, @Input() { ruleset }: RulesInput): Promise<RuleBookDto> {
    return this.rules.ruleBook(visitor, ruleset);
  }

  @Endpoint({
    name: 'board',
    route: 'GET /v1/boards',
    summary: 'Get a board to draw',
    description:
      'Each hole with its kind, owner and place. A game’s `ruleset` can be sent as it is, unless it has `house`: that board is in its rules.',
    access: 'anyone',
    input: RulesetQuery,
    output: BoardDto,
  })
  async board(@Who() visitor: Visitor, @Input() query: RulesetQuery): Promise<BoardDto> {
    return (await this.rules.ruleBook(visitor, query)).board;
  }

  @Endpoint({
    name: 'analysis',
    route: 'POST /v1/analysis',
    kind: 'query',
    summary: 'Analyse a position',
    description: `Gives the legal moves of any position, and can try one. It needs no game. A position with more than ${MOST_MOVES_ANALYSED} legal moves, which takes house rules, is refused.`,
    access: 'anyone',
    input: AnalysisInput,
    output: AnalysisDto,
    errors: ['ILLEGAL_MOVE', 'GAME_NOT_RUNNING', 'ANSWER_TOO_LARGE'],
  })
  analysis(@Who() visitor: Visitor, @Input() input: AnalysisInput): Promise<AnalysisDto> {
    return this.rules.analyse(visitor, input);
  }
}
