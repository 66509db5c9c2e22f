import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { NIL } from 'uuid';
import { RemovalService } from '../accounts/removal.service.js';
import { TokensService } from '../identity/tokens.service.js';
import { type Job, UNTIL_DONE } from '../platform/jobs/job.js';
import { Jobs } from '../platform/jobs/jobs.js';
import { ApplicationRow } from './application.entity.js';
import { lockApplication } from './applications.service.js';
import { deleteOwned, type OwnedTable, tablesOwnedBy } from './ownership.js';

/** A game has hundreds of entries, which go in one transaction with it. */
const OWNERS_AT_ONCE = 20;
/** By then no request that was let in before the deletion is still under way. */
const SETTLING_MS = 5 * 60_000;

interface Sweep {
  /** Until the last sweep, the players stay as blanks, whose triggers drop any late write. */
  readonly isLast: boolean;
}

/** Deletes an application. One transaction shuts it out, and jobs delete all that it owns. */
@Injectable()
export class ApplicationRemoval {
  private readonly queue = this.jobs.define<Sweep>({
    name: 'application-removal',
    share: { perLane: 1, inAll: 2 },
    retries: UNTIL_DONE,
    run: ([job], stopping) => this.sweep(job, stopping),
  });

  constructor(
    private readonly source: DataSource,
    private readonly jobs: Jobs,
    private readonly removals: RemovalService,
    private readonly tokens: TokensService,
  ) {}

  async delete(id: string): Promise<void> {
    const jobId = await this.source.transaction(async (manager) => {
      await lockApplication(manager, id);
      await manager.delete(ApplicationRow, { id });
      await this.queue.add(manager, { lane: id, payload: { isLast: true }, delayMs: SETTLING_MS });
      return this.queue.add(manager, { lane: id, payload: { isLast: false } });
    });
    this.tokens.shutOut(id, 'deleted');
    await this.jobs.waitFor(jobId);
  }

  private async sweep({ lane: id, payload }: Job<Sweep>, stopping: AbortSignal): Promise<void> {
    const { manager, entityMetadatas } = this.source;
    const owned = tablesOwnedBy('applications', entityMetadatas);
    const players = owned.find(({ table }) => table === 'players');
    if (!players) throw new Error('The table of players no longer names applications');

    for await (const ids of this.idsIn(players, id, stopping))
      for (const playerId of ids) await this.removals.erase(playerId);

    for (const table of owned.filter((it) => it !== players)) {
      if (table.parts.length === 0) await deleteOwned(manager, table, [id]);
      else
        for await (const ids of this.idsIn(table, id, stopping))
          await manager.transaction((it) => deleteOwned(it, { ...table, column: 'id' }, ids));
    }

    // In no transaction: the application's own row is a member of every one of its games.
    for await (const ids of this.idsIn(players, id, stopping)) {
      for (const part of players.parts) await deleteOwned(manager, part, ids);
      if (payload.isLast) await manager.query('DELETE FROM players WHERE id = ANY ($1)', [ids]);
    }
  }

  private async *idsIn(
    { table, column }: OwnedTable,
    applicationId: string,
    stopping: AbortSignal,
  ): AsyncGenerator<string[]> {
    const text = `SELECT id FROM ${table} WHERE ${column} = $1 AND id > $2 ORDER BY id LIMIT $3`;
    for (let last: string | undefined = NIL; last;) {
      stopping.throwIfAborted();
      const values: unknown[] = [applicationId, last, OWNERS_AT_ONCE];
      const ids = (await this.source.query<{ id: string }[]>(text, values)).map(({ id }) => id);
      if (ids.length > 0) yield ids;
      last = ids.at(-1);
    }
  }
}
