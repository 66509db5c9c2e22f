import { Injectable } from '@nestjs/common';
import type { Caller } from '../../identity/caller.js';
import { readMove } from '../../rulesets/move-input.js';
import { requireOwnSeat } from '../access/rights.js';
import { playerMove } from '../model/moving.js';
import { GameWriter } from '../store/game-writer.js';
import { Idempotency } from '../store/idempotency.js';
import { ViewsService } from '../views/views.service.js';
import type { MakeMoveInput, MoveResultDto } from './moves.dto.js';

@Injectable()
export class MovesService {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly writer: GameWriter,
    private readonly views: ViewsService,
  ) {}

  async make(caller: Caller, { text, ...input }: MakeMoveInput): Promise<MoveResultDto> {
    const { playerId } = caller;
    const outcome = await this.idempotency.once(playerId, 'move', input, (key) => {
      const written = readMove(input.move);
      return this.writer.change(input.gameId, key, (game) =>
        playerMove(game.state, requireOwnSeat(game, caller), written, input.version ?? null),
      );
    });
    if (!outcome.step) throw new Error('An accepted move made no entry');

    const moment = this.views.momentAfter(outcome, playerId, text ?? false);
    const entry = await this.views
      .entry(outcome.game, outcome.step, moment.viewpoint)
      .asAsked({ text });
    const game = await this.views.gameOnDemand(moment);
    return {
      entry,
      get game() {
        return game();
      },
    };
  }
}
