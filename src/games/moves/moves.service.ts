import { Injectable } from '@nestjs/common';
import { legalMoves, positionOf, rulesOf } from '../../engine/index.js';
import type { Caller } from '../../identity/caller.js';
import { LongLists, mayListLong } from '../../rulesets/long-lists.js';
import { readMove } from '../../rulesets/move-input.js';
import { requireOwnSeat, seatIn } from '../access/rights.js';
import { playerMove } from '../model/moving.js';
import { GameWriter } from '../store/game-writer.js';
import { GameStore } from '../store/game.store.js';
import { Idempotency } from '../store/idempotency.js';
import { ViewsService } from '../views/views.service.js';
import type { MakeMoveInput, MoveResultDto } from './moves.dto.js';

@Injectable()
export class MovesService {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly writer: GameWriter,
    private readonly views: ViewsService,
    private readonly games: GameStore,
    private readonly longLists: LongLists,
  ) {}

  async make(caller: Caller, { text, ...input }: MakeMoveInput): Promise<MoveResultDto> {
    const { playerId } = caller;
    const outcome = await this.idempotency.once(playerId, 'move', input, async (key) => {
      const written = readMove(input.move);
      await this.waitIfListIsLong(caller, input.gameId);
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

  /** Judging a move can list every other, so wrong moves must not be a way round the turns at that. */
  private waitIfListIsLong({ playerId }: Caller, gameId: string): Promise<unknown> | undefined {
    const game = this.games.lastSeen(gameId);
    if (!game || seatIn(game, playerId) !== game.state.play.turn) return;
    const { play } = game.state;
    if (!mayListLong(rulesOf(play), positionOf(play))) return;
    return this.longLists.make(playerId, () => legalMoves(play));
  }
}
