import { GAME_ID_EXAMPLE } from '../../games/views/game.dto.js';
import { RatingChangeDto } from '../../games/views/result.dto.js';
import {
  asNamedValue,
  In,
  InputFields,
  Out,
  OutputFields,
  OutputType,
  pageOf,
  PageQuery,
} from '../../platform/api/index.js';
import { PLAYER_ID_EXAMPLE, PlayerDto } from '../../players/players.dto.js';
import { RulesetDto } from '../../rulesets/rulesets.dto.js';
import { POOL_EXAMPLE } from './pools.js';
import { SETTLING_GAMES } from './skill.js';

export const RECENT_CHANGES = 10;

const ABOUT_POOL = 'A game or preset, with its seats, teams and mode.';
const Pool = In('string', ABOUT_POOL, { path: 'pool', tidy: asNamedValue, example: POOL_EXAMPLE });

@OutputType('RatedGame', 'A game in a rating’s history.')
export class RatedGameDto extends RatingChangeDto {
  @Out('id', 'The game. Null but to the player, and to their application’s key.', {
    nullable: true,
    example: GAME_ID_EXAMPLE,
  })
  readonly gameId!: string | null;
}

@OutputFields()
class SkillFields {
  @Out('float', 'The estimate of skill. A newcomer has 25.', { example: 27.6 })
  readonly rating!: number;

  @Out('float', 'Its standard deviation, which shrinks with play from 8.33.', { example: 6.1 })
  readonly uncertainty!: number;

  @Out('float', 'The rating less three times its uncertainty. Leaderboards go by it.', {
    example: 9.3,
  })
  readonly cautiousRating!: number;

  @Out('int', 'How many games it rests on.', { example: 12 })
  readonly games!: number;
}

@OutputType('Rating', 'A player’s rating in one pool.')
export class RatingDto extends SkillFields {
  @Out('string', ABOUT_POOL, { example: POOL_EXAMPLE })
  readonly pool!: string;

  @Out(RulesetDto, 'What is played in that pool.')
  readonly ruleset!: RulesetDto;

  @Out('boolean', `True, and off the leaderboard, until it rests on ${SETTLING_GAMES} games.`, {
    example: false,
  })
  readonly provisional!: boolean;

  @Out(
    [RatedGameDto],
    `Newest first: the last ${RECENT_CHANGES} games, or in a player’s exported data all.`,
  )
  readonly history!: readonly RatedGameDto[];
}

@OutputType('Leader', 'A row of a leaderboard.')
export class LeaderDto extends SkillFields {
  @Out('int', 'The row’s number, from 1.', { example: 1 })
  readonly rank!: number;

  @Out(PlayerDto, 'Who it is.')
  readonly player!: PlayerDto;
}

export const RatingPage = pageOf(RatingDto, 'Rating');
export const RatedGamePage = pageOf(RatedGameDto, 'RatedGame');
export const LeaderPage = pageOf(LeaderDto, 'Leader');

@InputFields()
export class RatingsQuery extends PageQuery {
  @In('id', 'The player’s id.', { path: 'id', example: PLAYER_ID_EXAMPLE })
  readonly id!: string;
}

@InputFields()
export class RatingHistoryQuery extends RatingsQuery {
  @Pool
  readonly pool!: string;
}

@InputFields()
export class LeaderboardQuery extends PageQuery {
  @Pool
  readonly pool!: string;

  @In('boolean', 'Whether to list bot accounts in place of people.', { optional: true })
  readonly bots?: boolean | null;
}
