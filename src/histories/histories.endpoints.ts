import { MomentQuery, WatchQuery } from '../games/views/game-input.dto.js';
import { GameDto } from '../games/views/game.dto.js';
import { ViewsService } from '../games/views/views.service.js';
import { type Caller, type Visitor, Who } from '../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../platform/api/index.js';
import { ForkService } from './fork.service.js';
import { ForkGameInput } from './histories.dto.js';
import { PicturesService } from './pictures/pictures.service.js';
import { ReviewDto } from './reviews/review.dto.js';
import { ReviewService } from './reviews/review.service.js';

const SVG = 'image/svg+xml';

@Endpoints('Histories')
export class HistoriesEndpoints {
  constructor(
    private readonly views: ViewsService,
    private readonly forks: ForkService,
    private readonly reviews: ReviewService,
    private readonly pictures: PicturesService,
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
    rate: 'heavy',
    input: WatchQuery,
    output: ReviewDto,
    errors: ['GAME_NOT_ENDED'],
  })
  async review(@Who() visitor: Visitor, @Input() query: WatchQuery): Promise<ReviewDto> {
    return this.reviews.of(visitor, (await this.views.open(visitor, query.gameId, query)).game);
  }

  @Endpoint({
    name: 'boardSvg',
    route: 'GET /v1/games/{id}/board.svg',
    summary: 'Get a picture of the board',
    description: 'At any version, as SVG, with the last move marked.',
    access: 'anyone',
    input: MomentQuery,
    output: 'string',
    media: { type: SVG, example: '<svg xmlns="http://www.w3.org/2000/svg">…</svg>' },
    errors: ['FORBIDDEN'],
  })
  async picture(@Who() visitor: Visitor, @Input() query: MomentQuery): Promise<string> {
    return this.pictures.svgOf(await this.views.open(visitor, query.gameId, query));
  }
}
