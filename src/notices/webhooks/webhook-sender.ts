import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import DataLoader from 'dataloader';
import { In, Repository } from 'typeorm';
import type { Notice } from '../../games/model/notices.js';
import { Committer } from '../../games/store/committer.js';
import { Config } from '../../platform/config.js';
import type { Job } from '../../platform/jobs/job.js';
import { Jobs } from '../../platform/jobs/jobs.js';
import { Metrics } from '../../platform/observability/metrics.js';
import { Pacer } from '../../platform/pacer.js';
import { WallClock } from '../../platform/wall-clock.js';
import { wordsIn } from '../../platform/words/catalogues.js';
import { Names } from '../../players/names.js';
import { NoticeViews } from '../inbox/notice-views.js';
import { type Attempt, DeliveryLog, KEPT_DAYS } from './delivery-log.js';
import { type Answer, describeFailure, guardedPost, pauseAskedBy } from './post.js';
import { WebhookRow } from './webhook.entity.js';

const GONE = 410;

/** Takes notices to webhooks. Each arrives at least once. */
@Injectable()
export class WebhookSender {
  readonly queue = this.jobs.define<Notice>({
    name: 'webhook',
    share: { perLane: 16, inAll: 1024 },
    // The waits between them add up to at least 36 hours.
    retries: { mostAttempts: 18, longestWaitMs: Infinity },
    run: ([job], stopping) => this.deliver(job, stopping),
  });

  private readonly hooks = new DataLoader<string, WebhookRow | undefined>(
    async (ids) => {
      const rows = await this.rows.findBy({ id: In([...new Set(ids)]) });
      return ids.map((id) => rows.find((row) => row.id === id));
    },
    { cache: false },
  );

  constructor(
    @InjectRepository(WebhookRow) private readonly rows: Repository<WebhookRow>,
    private readonly jobs: Jobs,
    private readonly log: DeliveryLog,
    private readonly views: NoticeViews,
    private readonly names: Names,
    private readonly pacer: Pacer,
    private readonly metrics: Metrics,
    private readonly config: Config,
    private readonly clock: WallClock,
    committer: Committer,
  ) {
    committer.addJobs(this.queue, {
      jobsOf: ({ notices }) => notices.map((it) => ({ owner: it.playerId, payload: it })),
      lanes: `SELECT id::text FROM webhooks
        WHERE player_id = owner AND enabled AND payload ->> 'type' = ANY (types)`,
    });
  }

  private async deliver(job: Job<Notice>, stopping: AbortSignal): Promise<void> {
    const payer = { playerId: job.owner, address: '' };
    const hook = await this.hooks.load(job.lane);
    if (!hook || job.createdAt < this.clock.date(-KEPT_DAYS * 86_400_000)) return;
    if (!hook.enabled)
      return this.pacer.load(payer, () => this.log.giveUp(job, 'The webhook is disabled.'));
    if (hook.pausedUntil && hook.pausedUntil > this.clock.date())
      return job.putOff(hook.pausedUntil.getTime());

    await this.pacer.turn(payer);
    const answer = await this.post(hook, job, stopping).catch((error: unknown) => {
      if (stopping.aborted) throw error;
      return describeFailure(error);
    });
    const attempt = attemptOf(job, answer);
    this.metrics.deliveries.inc({
      outcome: attempt.status === 'pending' ? 'retry' : attempt.status,
    });
    await this.pacer.load(payer, async () => {
      if (attempt.status !== 'delivered' && typeof answer !== 'string')
        await this.heed(hook, answer);
      await this.log.record(job, attempt);
    });
  }

  /** A refusal may ask that the hook be left alone, for a while or for good. */
  private async heed({ id }: WebhookRow, answer: Answer): Promise<void> {
    const pausedUntil = pauseAskedBy(answer, this.clock.now());
    if (answer.status === GONE) await this.rows.update({ id }, { enabled: false });
    else if (pausedUntil)
      await this.rows.query(
        'UPDATE webhooks SET paused_until = greatest(paused_until, $2) WHERE id = $1',
        [id, pausedUntil],
      );
  }

  private async post(hook: WebhookRow, job: Job<Notice>, stopping: AbortSignal): Promise<Answer> {
    const { Webhook } = await import('standardwebhooks');
    const { url, playerId, secret, oldSecret, oldSecretUntil } = hook;
    const locale = hook.locale ?? (await this.names.one(playerId)).locale;
    const notice = await this.views.of(job.payload, wordsIn(locale));
    const body = JSON.stringify({ ...notice, playerId, timestamp: job.createdAt });
    // Two players' hooks may share a receiver, which must not take one's news for a repeat.
    const [id, now] = [`${notice.id}_${hook.id}`, this.clock.date()];
    const secrets =
      oldSecret && oldSecretUntil && oldSecretUntil > now ? [secret, oldSecret] : [secret];
    const headers = {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': Math.floor(now.getTime() / 1000),
      'webhook-signature': secrets.map((it) => new Webhook(it).sign(id, now, body)).join(' '),
    };
    return guardedPost({ url, headers, body }, this.config.webhookAllowPrivate, stopping);
  }
}

/** Judges an answer, or the sentence that says why none came, and has the job retried if need be. */
function attemptOf(job: Job<Notice>, answer: Answer | string): Attempt {
  const attempts = job.attempts + 1;
  const responseStatus = typeof answer === 'string' ? null : answer.status;
  if (responseStatus && responseStatus >= 200 && responseStatus < 300)
    return { status: 'delivered', attempts, responseStatus, error: null };
  const error = typeof answer === 'string' ? answer : `The receiver answered ${answer.status}.`;
  const status = responseStatus !== GONE && job.retry() ? 'pending' : 'failed';
  return { status, attempts, responseStatus, error };
}
