import { type Caller, Who } from '../../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../../platform/api/index.js';
import { GameCommandInput } from '../views/game-input.dto.js';
import { GameDto } from '../views/game.dto.js';
import { RematchService } from './rematch.service.js';

@Endpoints('Playing by turns')
export class RematchEndpoints {
  constructor(private readonly rematches: RematchService) {}

  @Endpoint({
    name: 'rematchGame',
    route: 'POST /v1/games/{id}/rematch',
    summary: 'Play again',
    description:
      'Makes a game with the same settings, and invites the same people to the same seats. Whoever asks next joins that game, unless its host has removed them. Asking again invites again those who declined, and after it is called off makes another. A host who did not play stays the host. The rematch of a rated game is rated, and is called off if anyone declines.',
    access: 'host',
    input: GameCommandInput,
    output: GameDto,
    creates: true,
    errors: ['FORBIDDEN', 'GAME_NOT_ENDED', 'GAME_NOT_WAITING', 'SEAT_TAKEN', 'LIMIT_REACHED'],
  })
  rematch(@Who() caller: Caller, @Input() input: GameCommandInput): Promise<GameDto> {
    return this.rematches.rematch(caller, input);
  }
}
