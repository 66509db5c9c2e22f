import { EventEmitter } from 'node:events';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import type { Tenant } from '../../identity/tenant.js';
import { LAST_ID } from '../../platform/ids.js';
import { WallClock } from '../../platform/wall-clock.js';
import { Edit } from './edit.js';
import { TournamentRow, type TournamentStatus } from './tournament.entity.js';

export interface TournamentFilter extends Tenant {
  readonly playerId: string | null;
  readonly isOwnOnly: boolean;
  readonly statuses: readonly TournamentStatus[];
  readonly before: string | null;
  readonly limit: number;
}

/** A public tournament is unlisted if it never began, or if its organiser is banned. */
function listing({ applicationId }: Tenant): string {
  const ofTenant = applicationId
    ? 'application_id = $5'
    : 'application_id IS NULL AND $5::uuid IS NULL';
  const newest = (where: string): string => `(
    SELECT id FROM tournaments WHERE ${where} AND status = ANY ($2) AND id < $3
    ORDER BY id DESC LIMIT $4)`;
  return `
    ${newest('organiser_id = $1')} UNION ${newest('application_id = $1')}
    UNION ${newest('id IN (SELECT tournament_id FROM entrants WHERE player_ids @> ARRAY[$1::uuid])')}
    UNION ${newest(`NOT $6 AND ${ofTenant} AND visibility = 'public'
      AND (status = 'waiting' OR started_at IS NOT NULL)
      AND NOT (SELECT banned FROM players WHERE id = organiser_id)`)}
    ORDER BY id DESC LIMIT $4`;
}

/** Reads tournaments, and changes them. It emits a tournament's id once a change to it is committed. */
@Injectable()
export class TournamentStore extends EventEmitter<{ changed: [id: string] }> {
  constructor(
    private readonly source: DataSource,
    private readonly clock: WallClock,
  ) {
    super();
  }

  get manager(): EntityManager {
    return this.source.manager;
  }

  /** Runs `work` in a transaction that holds the tournament, or that makes it if it is given whole. */
  async edit<Result>(
    target: string | TournamentRow,
    work: (edit: Edit) => Promise<Result>,
    author?: Parameters<Edit['save']>[0],
  ): Promise<Result> {
    const id = typeof target === 'string' ? target : target.id;
    const [result, hasNews] = await this.source.transaction(async (manager) => {
      if (typeof target !== 'string') await manager.save(TournamentRow, target);
      const edit = await Edit.lock(manager, id, this.clock.date());
      return [await work(edit), await edit.save(author)] as const;
    });
    if (hasNews) this.emit('changed', id);
    return result;
  }

  /** The caller's own, and the public ones of their tenant, newest first. */
  async list(filter: TournamentFilter): Promise<TournamentRow[]> {
    const { playerId, statuses, before, limit, applicationId, isOwnOnly } = filter;
    const values = [playerId, statuses, before ?? LAST_ID, limit, applicationId, isOwnOnly];
    const found = await this.manager.query<{ id: string }[]>(listing(filter), values);
    const where = { id: In(found.map(({ id }) => id)) };
    return this.manager.find(TournamentRow, { where, order: { id: 'DESC' } });
  }
}
