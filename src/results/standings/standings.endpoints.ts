import { type Visitor, Who } from '../../identity/caller.js';
import { Endpoint, Endpoints, Input, type Page } from '../../platform/api/index.js';
import { type PlayerStandingDto, PlayerStandingPage, StandingsQuery } from './standings.dto.js';
import { StandingsService } from './standings.service.js';

@Endpoints('Results')
export class StandingsEndpoints {
  constructor(private readonly standings: StandingsService) {}

  @Endpoint({
    name: 'standings',
    route: 'GET /v1/standings',
    summary: 'Get a host’s standings',
    description:
      'Over all its ended games, or those of one tag: by most wins, then fewest games, then most captures. For anyone but the host and its application, only the games that they may see count.',
    access: 'anyone',
    input: StandingsQuery,
    output: PlayerStandingPage,
    errors: ['NOT_FOUND'],
  })
  list(@Who() visitor: Visitor, @Input() query: StandingsQuery): Promise<Page<PlayerStandingDto>> {
    return this.standings.page(visitor, query);
  }
}
