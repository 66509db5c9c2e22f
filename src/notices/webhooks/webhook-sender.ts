import { setMaxListeners } from 'node:events';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Notice, NoticeType } from '../../games/model/notices.js';
import { type ChangeConsumer, Committer } from '../../games/store/committer.js';
import type { Change } from '../../games/store/stored-game.js';
import { BackgroundTasks } from '../../platform/background-tasks.js';
import { Config } from '../../platform/config.js';
import { Metrics } from '../../platform/observability/metrics.js';
import type { Posted } from '../../platform/outbox/outbox.js';
import { Pacer } from '../../platform/pacer.js';
import { NoticeViews } from '../inbox/notice-views.js';
import {
  type ClaimedDelivery,
  DeliveryStore,
  type DueHook,
  HOOKS_OF_MESSAGE,
} from './delivery.store.js';
import { type Answer, describeFailure, post } from './post.js';
import { outcomeOf } from './retries.js';
import { slotsFor } from './send-slots.js';

const POLL_MS = 500;
const SWEEP_MS = 60 * 60_000;

/** Takes notices from the outbox to their receivers. Each arrives at least once. */
@Injectable()
export class WebhookSender
  implements ChangeConsumer<Notice>, OnApplicationBootstrap, OnModuleDestroy
{
  readonly name = 'webhooks';
  readonly wantsWhere = `EXISTS (${HOOKS_OF_MESSAGE})`;

  private readonly underWay = new Set<DueHook>();
  private readonly stopping = new AbortController();
  private dispatchSoon: (() => void) | undefined;

  constructor(
    committer: Committer,
    private readonly config: Config,
    private readonly deliveries: DeliveryStore,
    private readonly tasks: BackgroundTasks,
    private readonly pacer: Pacer,
    private readonly metrics: Metrics,
    private readonly views: NoticeViews,
  ) {
    committer.register(this);
    setMaxListeners(0, this.stopping.signal);
  }

  messagesOf({ notices }: Change): readonly Notice[] {
    return notices;
  }

  consume(posted: readonly Posted<Notice>[], manager: EntityManager): Promise<void> {
    return this.deliveries.add(posted, manager);
  }

  afterConsuming(): void {
    this.dispatchSoon?.();
  }

  onApplicationBootstrap(): void {
    this.dispatchSoon = this.tasks.every('dispatch webhooks', POLL_MS, () => this.dispatch());
    this.tasks.every('drop old deliveries', SWEEP_MS, () => this.deliveries.dropOld())();
  }

  /** A shutdown does not wait for a slow receiver. Another instance, or the next start, tries again. */
  onModuleDestroy(): void {
    this.stopping.abort();
  }

  private async dispatch(): Promise<void> {
    const slots = slotsFor(await this.deliveries.dueHooks(), [...this.underWay]);
    for (const delivery of await this.deliveries.claim(slots)) {
      const hook = { id: delivery.webhookId, playerId: delivery.playerId };
      this.underWay.add(hook);
      this.tasks.run('deliver a notice', () =>
        this.deliver(delivery).finally(() => {
          this.underWay.delete(hook);
          this.dispatchSoon?.();
        }),
      );
    }
  }

  private async deliver(delivery: ClaimedDelivery): Promise<void> {
    const owner = { playerId: delivery.playerId, address: '' };
    if (!delivery.enabled)
      return this.pacer.load(owner, () =>
        this.deliveries.giveUp(delivery, 'The webhook is disabled.'),
      );
    await this.pacer.turn(owner);
    const answer = await this.send(delivery).catch(describeFailure);
    if (typeof answer === 'string' && this.stopping.signal.aborted)
      return this.deliveries.release(delivery);
    const outcome = outcomeOf(answer, delivery.attempts);
    this.metrics.deliveries.inc({
      outcome: outcome.status === 'pending' ? 'retry' : outcome.status,
    });
    return this.pacer.load(owner, () => this.deliveries.record(delivery, outcome));
  }

  private async send(delivery: ClaimedDelivery): Promise<Answer> {
    const { noticeId: id, type, gameId, version, deadline, playerId, url, secrets } = delivery;
    const notice = delivery.notice ?? {
      playerId,
      type: type as NoticeType,
      gameId,
      version,
      deadline: deadline?.getTime() ?? null,
    };
    const body = JSON.stringify({
      ...(await this.views.of(notice)),
      playerId,
      timestamp: delivery.createdAt,
    });
    // Two players' hooks may share a receiver, which must not take one's news for a repeat.
    const signed = { url, secrets, id: `${id}_${delivery.webhookId}`, body };
    return post(signed, this.config.webhookAllowPrivate, this.stopping.signal);
  }
}
