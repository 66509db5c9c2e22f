import { GameId } from '../games/views/game-input.dto.js';
import { type Caller, Who } from '../identity/caller.js';
import { Endpoint, Endpoints, Input, InputFields, Out, OutputType } from '../platform/api/index.js';
import { LegalMoveDto } from '../rulesets/rulesets.dto.js';
import { BotsService } from './bots.service.js';

@InputFields()
class HintQuery {
  @GameId
  readonly gameId!: string;
}

@OutputType('Hint', 'The move that the strong bot would make in your place.')
class HintDto extends LegalMoveDto {
  @Out('int', 'The version that it is for.', { example: 12 })
  readonly version!: number;
}

@Endpoints('Playing')
export class BotsEndpoints {
  constructor(private readonly bots: BotsService) {}

  @Endpoint({
    name: 'hint',
    route: 'GET /v1/games/{id}/hint',
    summary: 'Ask for a hint',
    description: 'On your turn, in a game made with `hints`. The bot sees only what you see.',
    access: 'player',
    rate: 'heavy',
    input: HintQuery,
    output: HintDto,
    errors: ['FORBIDDEN', 'NOT_YOUR_TURN', 'GAME_NOT_RUNNING'],
  })
  hint(@Who() caller: Caller, @Input() { gameId }: HintQuery): Promise<HintDto> {
    return this.bots.hint(caller, gameId);
  }
}
