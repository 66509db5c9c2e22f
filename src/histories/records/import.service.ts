import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { GameDoor } from '../../games/access/game-door.js';
import { Committer } from '../../games/store/committer.js';
import { EntryRow, IdempotencyKeyRow } from '../../games/store/entry.entity.js';
import { GameRow, LabelRow, MemberRow } from '../../games/store/game.entity.js';
import { Idempotency } from '../../games/store/idempotency.js';
import { CheckpointRow, SnapshotRow } from '../../games/store/snapshot.entity.js';
import type { GameDto } from '../../games/views/game.dto.js';
import { ViewsService } from '../../games/views/views.service.js';
import { sideOf } from '../../identity/application-line.js';
import type { Caller } from '../../identity/caller.js';
import { FairQueue } from '../../lib/fair-queue.js';
import { ApiError } from '../../platform/errors.js';
import { WorkerPool } from '../../platform/workers.js';
import { ReviewRow } from '../reviews/review.entity.js';
import type { ImportRequest, PreparedImport, RefusedImport } from './import.worker.js';
import type { ImportGameInput } from './record.dto.js';

@Injectable()
export class ImportService implements OnModuleDestroy {
  private readonly pool = new WorkerPool(new URL('./import.worker.js', import.meta.url), 1);
  private readonly queue = new FairQueue(1);

  constructor(
    private readonly source: DataSource,
    private readonly door: GameDoor,
    private readonly idempotency: Idempotency,
    private readonly committer: Committer,
    private readonly views: ViewsService,
  ) {}

  async import(
    caller: Caller,
    { record, idempotencyKey = null }: ImportGameInput,
  ): Promise<GameDto> {
    const { playerId } = caller;
    const request = { playerId, side: sideOf(caller), idempotencyKey, record };
    const outcome = await this.queue.run(playerId, async () => {
      const { game, key, parameters } = await this.prepare(request);
      return this.idempotency.onceFor(key, async () => {
        await this.committer.commitAlone(parameters);
        return { game, step: null };
      });
    });
    return this.views.game(this.views.momentAfter(outcome, caller));
  }

  async remove(caller: Caller, gameId: string): Promise<void> {
    const { importedBy, applicationId } = (await this.door.open(caller, gameId, 'deleteImport'))
      .game;
    await this.source.transaction(async (manager) => {
      await manager.delete(GameRow, { id: gameId });
      for (const table of [EntryRow, SnapshotRow, CheckpointRow, LabelRow, ReviewRow])
        await manager.delete(table, { gameId });
      for (const playerId of [importedBy, applicationId].filter((id) => id !== null))
        for (const table of [MemberRow, IdempotencyKeyRow])
          await manager.delete(table, { playerId, gameId });
    });
  }

  onModuleDestroy(): Promise<void> {
    return this.pool.stop();
  }

  private async prepare(request: ImportRequest): Promise<PreparedImport> {
    const result = (await this.pool.run(request)) as PreparedImport | RefusedImport;
    if (!('refusal' in result)) return result;
    const { code, message, facts } = result.refusal;
    throw new ApiError(code, message, facts);
  }
}
