import { type Caller, Who } from '../../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../../platform/api/index.js';
import { MakeMoveInput, MoveResultDto } from './moves.dto.js';
import { MovesService } from './moves.service.js';

@Endpoints('Playing')
export class MovesEndpoints {
  constructor(private readonly moves: MovesService) {}

  @Endpoint({
    name: 'makeMove',
    route: 'POST /v1/games/{id}/moves',
    summary: 'Make a move',
    description:
      'It is answered only once it is committed. If no answer comes, send it again with the same idempotency key.',
    access: 'player',
    rate: 'move',
    input: MakeMoveInput,
    output: MoveResultDto,
    errors: [
      'FORBIDDEN',
      'NOT_YOUR_TURN',
      'STALE_VERSION',
      'GAME_NOT_RUNNING',
      'ILLEGAL_MOVE',
      'LIMIT_REACHED',
    ],
  })
  make(@Who() caller: Caller, @Input() input: MakeMoveInput): Promise<MoveResultDto> {
    return this.moves.make(caller, input);
  }
}
