import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { type Visitor, Who } from '../../identity/caller.js';
import { Access, Endpoint, Endpoints, Input } from '../../platform/api/index.js';
import { PlayerDto, PlayerQuery } from '../../players/players.dto.js';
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

@Resolver(() => PlayerDto)
export class PlayerStatsResolver {
  constructor(private readonly service: StatsService) {}

  @ResolveField(() => PlayerStatsDto, {
    nullable: true,
    description:
      'As `playerStats` gives them. Null for a deleted player, a label in an imported game, and a player who is not in your application.',
  })
  @Access('anyone')
  stats(@Who() visitor: Visitor, @Parent() { id }: PlayerDto): Promise<PlayerStatsDto | null> {
    return this.service.ofOneAmongMany(visitor, id);
  }
}
