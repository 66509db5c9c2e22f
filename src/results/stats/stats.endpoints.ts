import { type Visitor, Who } from '../../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../../platform/api/index.js';
import { PlayerQuery } from '../../players/players.dto.js';
import { PlayerStatsDto } from './stats.dto.js';
import { StatsService } from './stats.service.js';

@Endpoints('Histories')
export class StatsEndpoints {
  constructor(private readonly stats: StatsService) {}

  @Endpoint({
    name: 'playerStats',
    route: 'GET /v1/players/{id}/stats',
    summary: 'Get a player’s statistics',
    description: 'Games, wins and captures, in all and by ruleset.',
    access: 'anyone',
    input: PlayerQuery,
    output: PlayerStatsDto,
  })
  playerStats(@Who() visitor: Visitor, @Input() { id }: PlayerQuery): Promise<PlayerStatsDto> {
    return this.stats.of(visitor, id);
  }
}
