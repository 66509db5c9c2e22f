import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { type Notice, noticeId } from '../../games/model/notices.js';
import { dateOf } from '../../games/views/game-view.js';
import { CleanUps } from '../../platform/jobs/clean-ups.js';
import type { StoredJob } from '../../platform/jobs/job.js';
import { WallClock } from '../../platform/wall-clock.js';
import { DeliveryRow } from './webhook.entity.js';
import type { DeliveryDto } from './webhooks.dto.js';

export const KEPT_DAYS = 7;
export const MOST_SHOWN = 1000;
const MOST_KEPT = 100_000;

/** The lock keeps a hook that is being deleted from leaving a row behind. */
const RECORD = `
  INSERT INTO deliveries AS kept (webhook_id, notice_id, type, game_id, version, deadline, created_at,
    status, attempts, attempted_at, response_status, error)
  SELECT id, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12 FROM webhooks WHERE id = $1 FOR KEY SHARE
  ON CONFLICT (webhook_id, notice_id) DO UPDATE SET status = excluded.status, error = excluded.error,
    attempts = excluded.attempts, attempted_at = coalesce(excluded.attempted_at, kept.attempted_at),
    response_status = CASE WHEN excluded.attempted_at IS NULL THEN kept.response_status
      ELSE excluded.response_status END
  WHERE kept.status = 'pending'`;

export type Attempt = Pick<DeliveryRow, 'status' | 'attempts' | 'responseStatus' | 'error'>;

/** What came of the attempts to deliver each notice, for a webhook's owner to read. */
@Injectable()
export class DeliveryLog {
  constructor(
    @InjectRepository(DeliveryRow) private readonly rows: Repository<DeliveryRow>,
    private readonly clock: WallClock,
    cleanUps: CleanUps,
  ) {
    cleanUps.add('old deliveries', {
      table: 'deliveries',
      where: `created_at < clock.now - interval '${KEPT_DAYS} days'`,
    });
    cleanUps.add('surplus deliveries', {
      table: 'deliveries',
      where: `(webhook_id, notice_id) IN (SELECT webhook_id, notice_id FROM webhooks, LATERAL (
        SELECT * FROM deliveries WHERE webhook_id = webhooks.id ORDER BY created_at DESC OFFSET ${MOST_KEPT}
      ) AS surplus)`,
    });
    cleanUps.add('surplus webhook jobs', {
      table: 'jobs',
      where: `id IN (SELECT id FROM (
        SELECT id, row_number() OVER (PARTITION BY lane ORDER BY created_at DESC) AS place
        FROM jobs WHERE kind = 'webhook'
      ) AS waiting WHERE place > ${MOST_KEPT})`,
    });
  }

  async record(
    job: StoredJob<Notice>,
    { status, attempts, responseStatus, error }: Attempt,
    attemptedAt: Date | null = this.clock.date(),
  ): Promise<void> {
    const { id, type, gameId, version, deadline, createdAt } = untried(job);
    const notice = [job.lane, id, type, gameId, version, deadline, createdAt];
    await this.rows.query(RECORD, [
      ...notice,
      status,
      attempts,
      attemptedAt,
      responseStatus,
      error,
    ]);
  }

  /** Ends a delivery with no further attempt. */
  giveUp(job: StoredJob<Notice>, error: string): Promise<void> {
    const { attempts } = job;
    return this.record(job, { status: 'failed', attempts, responseStatus: null, error }, null);
  }

  /** Newest first, with those of the hook's `waiting` jobs that have not been tried yet. */
  async newest(webhookId: string, waiting: readonly StoredJob<Notice>[]): Promise<DeliveryDto[]> {
    const order = { createdAt: 'DESC', noticeId: 'DESC' } as const;
    const rows = await this.rows.find({ where: { webhookId }, order, take: MOST_SHOWN });
    const tried = rows.map(({ noticeId: id, webhookId: _webhookId, ...shown }) => ({
      id,
      ...shown,
    }));
    const byId = new Map([...waiting.map(untried), ...tried].map((it) => [it.id, it]));
    return [...byId.values()]
      .sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime() || (a.id < b.id ? 1 : -1))
      .slice(0, MOST_SHOWN);
  }
}

function untried({ payload: notice, createdAt }: StoredJob<Notice>): DeliveryDto {
  const { type, gameId, version } = notice;
  const about = { id: noticeId(notice), type, gameId, version, deadline: dateOf(notice.deadline) };
  const outcome = { status: 'pending', attempts: 0, responseStatus: null, error: null };
  return { ...about, ...outcome, createdAt, attemptedAt: null };
}
