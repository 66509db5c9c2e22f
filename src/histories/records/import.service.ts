import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { GameDoor } from '../../games/access/game-door.js';
import { Committer } from '../../games/store/committer.js';
import { EntryRow, IdempotencyKeyRow } from '../../games/store/entry.entity.js';
import { GameRow, LabelRow, MemberRow } from '../../games/store/game.entity.js';
import { Idempotency } from '../../games/store/idempotency.js';
import { CheckpointRow, SnapshotRow } from '../../games/store/snapshot.entity.js';
import type { GameDto } from '../../games/views/game.dto.js';
import { ViewsService } from '../../games/views/views.service.js';
import { tenantOf } from '../../identity/tenant.js';
import type { Caller } from '../../identity/caller.js';
import type { WorkOf } from '../../platform/workers/work.js';
import { Workers } from '../../platform/workers/workers.js';
import { ReviewRow } from '../reviews/review.entity.js';
import type { prepareImport } from './import.worker.js';
import type { ImportGameInput } from './record.dto.js';

const PREPARING: WorkOf<typeof prepareImport> = {
  script: import.meta.resolve('./import.worker.js'),
  name: 'prepareImport',
};

@Injectable()
export class ImportService {
  constructor(
    private readonly workers: Workers,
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
    const request = { playerId, tenant: tenantOf(caller), idempotencyKey, record };
    const { game, key, parameters } = await this.workers.run(PREPARING, playerId, () => request);
    const outcome = await this.idempotency.onceFor(key, async () => {
      await this.committer.commitAlone(parameters);
      return { game, step: null };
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
}
