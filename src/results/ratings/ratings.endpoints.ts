import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { type Visitor, Who } from '../../identity/caller.js';
import { Access, Endpoint, Endpoints, Input, type Page } from '../../platform/api/index.js';
import { PlayerDto } from '../../players/players.dto.js';
import {
  LeaderboardQuery,
  type LeaderDto,
  LeaderPage,
  type RatedGameDto,
  RatedGamePage,
  RatingDto,
  RatingHistoryQuery,
  RatingPage,
  RatingsQuery,
} from './ratings.dto.js';
import { RatingsService } from './ratings.service.js';
import { ACTIVE_DAYS } from './skill.js';

@Endpoints('Results')
export class RatingsEndpoints {
  constructor(private readonly ratings: RatingsService) {}

  @Endpoint({
    name: 'playerRatings',
    route: 'GET /v1/players/{id}/ratings',
    summary: 'List a player’s ratings',
    description: 'One for each pool in which they have played a rated game, the most played first.',
    access: 'anyone',
    input: RatingsQuery,
    output: RatingPage,
  })
  list(@Who() visitor: Visitor, @Input() query: RatingsQuery): Promise<Page<RatingDto>> {
    return this.ratings.list(visitor, query);
  }

  @Endpoint({
    name: 'ratingHistory',
    route: 'GET /v1/players/{id}/ratings/{pool}/history',
    summary: 'List the games behind a rating',
    description: 'Newest first, in the order in which they counted.',
    access: 'anyone',
    input: RatingHistoryQuery,
    output: RatedGamePage,
  })
  history(
    @Who() visitor: Visitor,
    @Input() query: RatingHistoryQuery,
  ): Promise<Page<RatedGameDto>> {
    return this.ratings.history(visitor, query);
  }

  @Endpoint({
    name: 'leaderboard',
    route: 'GET /v1/leaderboards/{pool}',
    summary: 'List the best players of a pool',
    description: `By \`cautiousRating\`, without provisional ratings, banned players, and those with no rated game in the pool for ${ACTIVE_DAYS} days. Bot accounts have leaderboards of their own, and so has an application.`,
    access: 'anyone',
    input: LeaderboardQuery,
    output: LeaderPage,
  })
  leaderboard(@Who() visitor: Visitor, @Input() query: LeaderboardQuery): Promise<Page<LeaderDto>> {
    return this.ratings.leaderboard(visitor, query);
  }
}

@Resolver(() => PlayerDto)
export class PlayerRatingsResolver {
  constructor(private readonly service: RatingsService) {}

  @ResolveField(() => [RatingDto], {
    nullable: true,
    description:
      'As `playerRatings` gives them. Null for a deleted player, a label in an imported game, and a player who is not in your application.',
  })
  @Access('anyone')
  ratings(
    @Who() visitor: Visitor,
    @Parent() { id }: PlayerDto,
  ): Promise<readonly RatingDto[] | null> {
    return this.service.ofOneAmongMany(visitor, id);
  }
}
