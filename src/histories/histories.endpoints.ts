import { GameDoor } from '../games/access/game-door.js';
import { WatchQuery } from '../games/views/game-input.dto.js';
import { GameDto } from '../games/views/game.dto.js';
import { type Caller, type Visitor, Who } from '../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../platform/api/index.js';
import { ForkService } from './fork.service.js';
import { ForkGameInput } from './histories.dto.js';
import { ReviewDto } from './reviews/review.dto.js';
import { ReviewService } from './reviews/review.service.js';

@Endpoints('Histories')
export class HistoriesEndpoints {
  constructor(
    private readonly door: GameDoor,
    private readonly forks: ForkService,
    private readonly reviews: ReviewService,
  ) {}

  @Endpoint({
    name: 'forkGame',
    route: 'POST /v1/games/{id}/fork',
    summary: 'Play on from a point of an ended game',
    description:
      'The new game has the same marbles and hands, and a seed of its own for the stack and the dice.',
    access: 'host',
    input: ForkGameInput,
    output: GameDto,
    creates: true,
    errors: ['GAME_NOT_ENDED', 'LIMIT_REACHED'],
  })
  fork(@Who() caller: Caller, @Input() input: ForkGameInput): Promise<GameDto> {
    return this.forks.fork(caller, input);
  }

  @Endpoint({
    name: 'gameReview',
    route: 'GET /v1/games/{id}/review',
    summary: 'Get the review of an ended game',
    description:
      'The first request computes it, which takes a second or a few; later ones read it.',
    access: 'anyone',
    evenIfClosed: true,
    rate: 'heavy',
    input: WatchQuery,
    output: ReviewDto,
    errors: ['GAME_NOT_ENDED'],
  })
  async review(@Who() visitor: Visitor, @Input() query: WatchQuery): Promise<ReviewDto> {
    const { game } = await this.door.open(visitor, query.gameId, 'gameReview', query);
    return this.reviews.of(visitor, game);
  }
}
