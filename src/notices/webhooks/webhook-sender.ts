import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LessThan, Repository } from 'typeorm';
import { DAY_MS } from '../../games/model/absence.js';
import { Committer } from '../../games/store/committer.js';
import { BackgroundTasks } from '../../platform/background-tasks.js';
import { Config } from '../../platform/config.js';
import { Metrics } from '../../platform/observability/metrics.js';
import { describeFailure, post } from './post.js';
import { DeliveryQueue, type Job } from './queue.js';
import { DeliveryRow, WebhookRow } from './webhook.entity.js';

const POLL_MS = 1000;
const MAINTAIN_MS = 10_000;
const MOST_AT_ONCE = 64;
const KEPT_DAYS = 7;
const GONE = 410;

/** Takes notices from the outbox to their receivers. Each arrives at least once. */
@Injectable()
export class WebhookSender implements OnApplicationBootstrap {
  private underWay = 0;

  constructor(
    private readonly config: Config,
    @InjectRepository(WebhookRow) private readonly webhookRows: Repository<WebhookRow>,
    @InjectRepository(DeliveryRow) private readonly deliveryRows: Repository<DeliveryRow>,
    private readonly queue: DeliveryQueue,
    private readonly committer: Committer,
    private readonly tasks: BackgroundTasks,
    private readonly metrics: Metrics,
  ) {}

  onApplicationBootstrap(): void {
    const dispatch = this.tasks.every('dispatch webhooks', POLL_MS, () => this.dispatch(dispatch));
    this.committer.on('deliveries', dispatch);
    this.tasks.every('maintain the delivery queue', MAINTAIN_MS, () => this.queue.maintain());
    this.tasks.every('drop old deliveries', DAY_MS / 24, () =>
      this.deliveryRows.delete({
        createdAt: LessThan(new Date(Date.now() - KEPT_DAYS * DAY_MS)),
      }),
    );
  }

  private async dispatch(again: () => void): Promise<void> {
    if ((await this.queue.fill()) > 0) again();
    if (this.underWay >= MOST_AT_ONCE) return;
    for (const job of await this.queue.take(MOST_AT_ONCE - this.underWay)) {
      this.underWay++;
      this.tasks.run('deliver a notice', () =>
        this.deliver(job).finally(() => {
          this.underWay--;
          again();
        }),
      );
    }
  }

  private async deliver(job: Job): Promise<void> {
    const delivery = await this.deliveryRows.findOneBy(job.key);
    const webhook = await this.webhookRows.findOneBy({ id: job.key.webhookId, enabled: true });
    if (delivery?.status !== 'pending') return job.finish(false);
    if (!webhook) {
      await this.deliveryRows.update(job.key, {
        status: 'failed',
        error: 'The webhook is disabled.',
      });
      return job.finish(false);
    }

    const { responseStatus, error } = await this.attempt(webhook, delivery);
    const isFinal = responseStatus === GONE || job.isLastTry;
    const status = error === null ? 'delivered' : isFinal ? 'failed' : 'pending';
    this.metrics.deliveries.inc({ outcome: status === 'pending' ? 'retry' : status });
    if (responseStatus === GONE)
      await this.webhookRows.update({ id: webhook.id }, { enabled: false });
    const attempts = delivery.attempts + 1;
    await this.deliveryRows.update(job.key, {
      status,
      attempts,
      attemptedAt: new Date(),
      responseStatus,
      error,
    });
    return job.finish(status === 'pending');
  }

  private async attempt(
    webhook: WebhookRow,
    delivery: DeliveryRow,
  ): Promise<Pick<DeliveryRow, 'responseStatus' | 'error'>> {
    const { noticeId: id, type, gameId, version, deadline, createdAt: timestamp } = delivery;
    const body = JSON.stringify({
      id,
      type,
      gameId,
      version,
      deadline,
      playerId: webhook.playerId,
      timestamp,
    });
    // Two players' hooks may share a receiver, which must not take one's news for a repeat.
    const signed = { ...webhook, id: `${id}_${webhook.id}`, body };
    try {
      const responseStatus = await post(signed, this.config.webhookAllowPrivate);
      const isTaken = responseStatus >= 200 && responseStatus < 300;
      return { responseStatus, error: isTaken ? null : `The receiver answered ${responseStatus}.` };
    } catch (error) {
      return { responseStatus: null, error: describeFailure(error) };
    }
  }
}
