import { GameDto } from '../games/views/game.dto.js';
import { Endpoint, Endpoints, Input } from '../platform/api/index.js';
import { AdminGamesService } from './admin-games.service.js';
import { AdminCorrectResultInput, AdminGameInput, HideGameInput } from './admin.dto.js';

@Endpoints('Admin')
export class AdminGamesEndpoints {
  constructor(private readonly games: AdminGamesService) {}

  @Endpoint({
    name: 'adminGame',
    route: 'GET /v1/admin/games/{id}',
    summary: 'Get any game',
    description: 'As a spectator sees it, even if it is private or hidden.',
    access: 'operator',
    input: AdminGameInput,
    output: GameDto,
  })
  find(@Input() { gameId }: AdminGameInput): Promise<GameDto> {
    return this.games.find(gameId);
  }

  @Endpoint({
    name: 'adminEndGame',
    route: 'POST /v1/admin/games/{id}/end',
    summary: 'End any game',
    description: 'Waiting or running, it ends with no winner, and counts in no statistics.',
    access: 'operator',
    input: AdminGameInput,
    output: GameDto,
    errors: ['GAME_NOT_RUNNING'],
  })
  end(@Input() { gameId }: AdminGameInput): Promise<GameDto> {
    return this.games.end(gameId);
  }

  @Endpoint({
    name: 'adminCorrectResult',
    route: 'PUT /v1/admin/games/{id}/result',
    summary: 'Correct or void any result',
    description:
      'As a host does, and also in a game that the queue made. No host can change it afterwards.',
    access: 'operator',
    input: AdminCorrectResultInput,
    output: GameDto,
    errors: ['GAME_NOT_ENDED', 'RESULT_FINAL', 'LIMIT_REACHED'],
  })
  correct(@Input() { gameId, ...request }: AdminCorrectResultInput): Promise<GameDto> {
    return this.games.correct(gameId, request);
  }

  @Endpoint({
    name: 'adminHideGame',
    route: 'POST /v1/admin/games/{id}/hide',
    summary: 'Hide a game',
    description:
      'It leaves the lobby, and its codes stop working. Its host, its players and those invited still see it.',
    access: 'operator',
    input: HideGameInput,
    output: GameDto,
  })
  hide(@Input() { gameId, hidden }: HideGameInput): Promise<GameDto> {
    return this.games.setHidden(gameId, hidden ?? true);
  }
}
