import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { type Notice, noticeId } from '../../games/model/notices.js';
import { dateOf } from '../../games/views/game-view.js';
import { type Prepared, Sql } from '../../platform/database/sql.js';
import type { Posted } from '../../platform/outbox/outbox.js';
import { TIMEOUT_SECONDS } from './post.js';
import type { DeliveryRow, WebhookRow } from './webhook.entity.js';

/** An attempt that is not recorded by then is taken to have died with its instance. */
const LEASE_SECONDS = TIMEOUT_SECONDS + 2;
const KEPT_DAYS = 7;
const MOST_KEPT = 100_000;
const DROPPED_AT_ONCE = 10_000;

/** The hooks that take the notice in the JSON `message`. `OFFSET 0` keeps it a lookup by player. */
export const HOOKS_OF_MESSAGE = `
  SELECT id FROM webhooks WHERE player_id = (message ->> 'playerId')::uuid AND enabled
    AND message ->> 'type' = ANY (types) OFFSET 0`;

const ADD = `
  INSERT INTO deliveries (webhook_id, notice_id, type, game_id, version, deadline, created_at, due_at,
    notice)
  SELECT hook.id, notice.id, message ->> 'type', (message ->> 'gameId')::uuid,
    (message ->> 'version')::int, deadline, "createdAt", "createdAt", message
  FROM json_to_recordset($1) AS notice (id text, message json, deadline timestamptz,
    "createdAt" timestamptz), LATERAL (${HOOKS_OF_MESSAGE}) AS hook
  ON CONFLICT DO NOTHING`;

/** Steps through the index from each hook to the next, so a long backlog costs no more than one. */
const DUE_HOOKS: Prepared = {
  name: 'due webhooks',
  text: `
    WITH RECURSIVE soonest AS (
      (SELECT webhook_id, due_at FROM deliveries WHERE due_at IS NOT NULL
       ORDER BY webhook_id, due_at LIMIT 1)
      UNION ALL
      SELECT next.* FROM soonest, LATERAL (
        SELECT webhook_id, due_at FROM deliveries
        WHERE due_at IS NOT NULL AND webhook_id > soonest.webhook_id
        ORDER BY webhook_id, due_at LIMIT 1
      ) AS next
    )
    SELECT id, player_id AS "playerId" FROM soonest JOIN webhooks ON id = webhook_id
    WHERE due_at <= now() AND coalesce(paused_until <= now(), true) ORDER BY random()`,
};

const CLAIM = `
  UPDATE deliveries SET due_at = now() + interval '${LEASE_SECONDS} seconds'
  FROM unnest($1::uuid[], $2::int[]) AS wanted (id, most) JOIN webhooks USING (id), LATERAL (
    SELECT notice_id FROM deliveries WHERE webhook_id = wanted.id AND due_at <= now()
    ORDER BY due_at LIMIT most FOR UPDATE SKIP LOCKED
  ) AS due
  WHERE webhook_id = wanted.id AND deliveries.notice_id = due.notice_id
  RETURNING webhook_id AS "webhookId", due.notice_id AS "noticeId", type, game_id AS "gameId", version,
    deadline, deliveries.created_at AS "createdAt", attempts, player_id AS "playerId", url, enabled,
    deliveries.notice,
    array_remove(ARRAY[secret, CASE WHEN old_secret_until > now() THEN old_secret END], NULL) AS secrets`;

const RECORD = `
  WITH hook AS (
    UPDATE webhooks SET enabled = enabled AND NOT $8,
      paused_until = greatest(paused_until, now() + make_interval(secs => $7))
    WHERE id = $1 AND ($8 OR $7 > 0)
  )
  UPDATE deliveries SET status = $3, response_status = $4, error = $5, attempts = attempts + 1,
    attempted_at = now(), due_at = now() + make_interval(secs => $6)
  WHERE webhook_id = $1 AND notice_id = $2 AND status = 'pending'`;

const RESCHEDULE = `
  UPDATE deliveries SET status = $3, error = coalesce($4, error),
    due_at = CASE WHEN $3 = 'pending' THEN now() END
  WHERE webhook_id = $1 AND notice_id = $2 AND status = 'pending'`;

const TOO_OLD = `
  SELECT webhook_id, notice_id FROM deliveries WHERE created_at < now() - interval '${KEPT_DAYS} days'`;

const TOO_MANY = `
  SELECT webhook_id, notice_id FROM webhooks, LATERAL (
    SELECT * FROM deliveries WHERE webhook_id = webhooks.id ORDER BY created_at DESC OFFSET ${MOST_KEPT}
  ) AS surplus`;

export type DueHook = Pick<WebhookRow, 'id' | 'playerId'>;

export interface ClaimedDelivery
  extends
    Pick<
      DeliveryRow,
      | 'webhookId'
      | 'noticeId'
      | 'type'
      | 'gameId'
      | 'version'
      | 'deadline'
      | 'createdAt'
      | 'attempts'
    >,
    Pick<WebhookRow, 'playerId' | 'url' | 'enabled'> {
  readonly notice: Notice | null;
  readonly secrets: readonly string[];
}

export interface AttemptOutcome extends Pick<DeliveryRow, 'status' | 'responseStatus' | 'error'> {
  /** Null unless it is still pending. */
  readonly retryInSeconds: number | null;
  /** For how long the hook is to get nothing at all. */
  readonly pauseSeconds: number;
  readonly disablesHook: boolean;
}

/** The schedule of attempts. All its times are the database's. */
@Injectable()
export class DeliveryStore {
  constructor(private readonly sql: Sql) {}

  async add(posted: readonly Posted<Notice>[], manager: EntityManager): Promise<void> {
    const rows = posted.map((it) => ({
      ...it,
      id: noticeId(it.message),
      deadline: dateOf(it.message.deadline),
    }));
    await manager.query(ADD, [JSON.stringify(rows)]);
  }

  /** The hooks that have something to be sent now, in no order. */
  dueHooks(): Promise<DueHook[]> {
    return this.sql.rows<DueHook>(DUE_HOOKS);
  }

  /** Claims up to so many due deliveries of each hook. */
  async claim(counts: ReadonlyMap<string, number>): Promise<ClaimedDelivery[]> {
    return counts.size > 0 ? this.sql.rows(CLAIM, [[...counts.keys()], [...counts.values()]]) : [];
  }

  async record({ webhookId, noticeId }: ClaimedDelivery, outcome: AttemptOutcome): Promise<void> {
    const { status, responseStatus, error, retryInSeconds, pauseSeconds, disablesHook } = outcome;
    await this.sql.rows(RECORD, [
      webhookId,
      noticeId,
      status,
      responseStatus,
      error,
      retryInSeconds,
      pauseSeconds,
      disablesHook,
    ]);
  }

  /** Gives a claim back with no attempt counted. */
  async release({ webhookId, noticeId }: ClaimedDelivery): Promise<void> {
    await this.sql.rows(RESCHEDULE, [webhookId, noticeId, 'pending', null]);
  }

  async giveUp({ webhookId, noticeId }: ClaimedDelivery, why: string): Promise<void> {
    await this.sql.rows(RESCHEDULE, [webhookId, noticeId, 'failed', why]);
  }

  async dropOld(): Promise<void> {
    for (const doomed of [TOO_OLD, TOO_MANY]) {
      const drop = `DELETE FROM deliveries WHERE (webhook_id, notice_id) IN (${doomed} LIMIT ${DROPPED_AT_ONCE}) RETURNING 1`;
      while ((await this.sql.rows(drop)).length === DROPPED_AT_ONCE);
    }
  }
}
