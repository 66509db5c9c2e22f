import { DealProofDto, GameDeckDto } from '../../decks/decks.dto.js';
import { DecksService } from '../../decks/decks.service.js';
import { viewFor } from '../../engine/index.js';
import { type Visitor, Who } from '../../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../../platform/api/index.js';
import { MomentQuery, WatchQuery } from '../views/game-input.dto.js';
import { ViewsService } from '../views/views.service.js';
import { LogService } from './log.service.js';

@Endpoints('Decks')
export class GameDeckEndpoints {
  constructor(
    private readonly views: ViewsService,
    private readonly log: LogService,
    private readonly decks: DecksService,
  ) {}

  @Endpoint({
    name: 'gameDeck',
    route: 'GET /v1/games/{id}/deck',
    summary: 'Get a game’s deck',
    description: 'The size of the stack, the discards, the dealer and the commitment to the seed.',
    access: 'anyone',
    evenIfClosed: true,
    input: MomentQuery,
    output: GameDeckDto,
    errors: ['FORBIDDEN'],
  })
  async deck(@Who() visitor: Visitor, @Input() query: MomentQuery): Promise<GameDeckDto> {
    const { state, viewpoint } = await this.views.open(visitor, query.gameId, 'gameDeck', query);
    return this.decks.deckOf(viewFor(state.play, viewpoint.viewer), state.settings.commitment);
  }

  @Endpoint({
    name: 'dealProof',
    route: 'GET /v1/games/{id}/deck/proof',
    summary: 'Get the proof of a fair deal',
    description: 'Once the game has ended: the seed, the players’ entropy and every draw.',
    access: 'anyone',
    evenIfClosed: true,
    rate: 'heavy',
    input: WatchQuery,
    output: DealProofDto,
    errors: ['GAME_NOT_ENDED'],
  })
  async proof(@Who() visitor: Visitor, @Input() query: WatchQuery): Promise<DealProofDto> {
    const { game, state } = await this.views.open(visitor, query.gameId, 'dealProof', query);
    const source = { seed: state.settings.seed, entropy: state.entropy };
    return this.decks.proofOf(source, await this.log.playOf(visitor, game));
  }
}
