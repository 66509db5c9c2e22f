import { Injectable } from '@nestjs/common';
import type { Caller } from '../../identity/caller.js';
import { readMove } from '../../rulesets/move-input.js';
import { GameDoor } from '../access/game-door.js';
import { ownSeat } from '../access/visit.js';
import { playerMove } from '../model/moving.js';
import { Idempotency } from '../store/idempotency.js';
import { ViewsService } from '../views/views.service.js';
import { type MakeMoveInput, MoveResultDto } from './moves.dto.js';

@Injectable()
export class MovesService {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly door: GameDoor,
    private readonly views: ViewsService,
  ) {}

  async make(caller: Caller, { text, ...input }: MakeMoveInput): Promise<MoveResultDto> {
    const outcome = await this.idempotency.once(caller.playerId, 'move', input, (key) => {
      const written = readMove(input.move);
      return this.door.change(caller, input, 'makeMove', key, (visit) =>
        playerMove(visit.game.state, ownSeat(visit), written),
      );
    });
    if (!outcome.step) throw new Error('An accepted move made no entry');

    const moment = this.views.momentAfter(outcome, caller, text ?? false);
    const entry = this.views.entry(outcome.game, outcome.step, moment.viewpoint);
    return new MoveResultDto(await entry.asAsked({ text }), () => this.views.game(moment));
  }
}
