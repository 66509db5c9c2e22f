import { type Ruleset, rulesetKey, RULESETS } from '../engine/index.js';
import { Endpoint, Endpoints, Input, type Page, PageQuery, Pager } from '../platform/api/index.js';
import { BoardDto } from './board.dto.js';
import { AnalysisDto, AnalysisInput, RulesetInput, RulesetPage } from './rulesets.dto.js';
import { RulesetsService } from './rulesets.service.js';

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
    description: 'Among those of one game and size, the default comes first.',
    access: 'anyone',
    input: PageQuery,
    output: RulesetPage,
  })
  rulesets(@Input() query: PageQuery): Page<Ruleset> {
    return this.pager.slice(RULESETS, query, rulesetKey);
  }

  @Endpoint({
    name: 'board',
    route: 'GET /v1/boards',
    summary: 'Get a board to draw',
    description:
      'Each hole with its kind, owner and place. A game’s `ruleset` can be sent as it is.',
    access: 'anyone',
    input: RulesetInput,
    output: BoardDto,
  })
  board(@Input() query: RulesetInput): BoardDto {
    return this.rules.board(query);
  }

  @Endpoint({
    name: 'analysis',
    route: 'POST /v1/analysis',
    kind: 'query',
    summary: 'Analyse a position',
    description: 'Gives the legal moves of any position, and can try one. It needs no game.',
    access: 'anyone',
    input: AnalysisInput,
    output: AnalysisDto,
    errors: ['ILLEGAL_MOVE', 'GAME_NOT_RUNNING'],
  })
  analysis(@Input() input: AnalysisInput): AnalysisDto {
    return this.rules.analyse(input);
  }
}
