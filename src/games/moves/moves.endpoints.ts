import { Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../identity/caller.js';
import { Endpoints, Input, type Operation, Resolve, Route } from '../../platform/api/index.js';
import { prefersMinimal, sendMinimal } from '../../platform/http/prefer.js';
import { MakeMoveInput, MoveResultDto } from './moves.dto.js';
import { MovesService } from './moves.service.js';

const MAKE_MOVE: Operation = {
  name: 'makeMove',
  route: 'POST /v1/games/{id}/moves',
  summary: 'Make a move',
  description:
    'It is answered only once it is committed. If no answer comes, send it again with the same idempotency key.',
  access: 'player',
  rate: 'move',
  input: MakeMoveInput,
  output: MoveResultDto,
  minimal:
    'With `return=minimal`, the answer has its `entry` and no `game`, although `MoveResult` requires one otherwise. It is for a client that follows the game’s stream.',
  errors: [
    'FORBIDDEN',
    'NOT_YOUR_TURN',
    'STALE_VERSION',
    'GAME_NOT_RUNNING',
    'ILLEGAL_MOVE',
    'LIMIT_REACHED',
  ],
};

@Endpoints('Playing')
export class MovesEndpoints {
  constructor(private readonly moves: MovesService) {}

  /** It sends its own answer. Nest 12.7 keeps one that is returned, with its request, until a full collection. */
  @Route(MAKE_MOVE)
  async overRest(
    @Who() caller: Caller,
    @Input() input: MakeMoveInput,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const result = await this.moves.make(caller, input);
    if (prefersMinimal(reply.request.headers.prefer)) sendMinimal(reply, { entry: result.entry });
    else void reply.send({ entry: result.entry, game: await result.game });
  }

  @Resolve(MAKE_MOVE)
  overGraphql(@Who() caller: Caller, @Input() input: MakeMoveInput): Promise<MoveResultDto> {
    return this.moves.make(caller, input);
  }
}
