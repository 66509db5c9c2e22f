import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type EntityManager, In, Repository } from 'typeorm';
import { NOTICE_TYPES } from '../../games/model/notices.js';
import type { Keyed } from '../../games/store/idempotency-key.js';
import type { Caller } from '../../identity/caller.js';
import { Config } from '../../platform/config.js';
import { ApiError, invalidInput, keyReused } from '../../platform/errors.js';
import { isId, newId, sha256 } from '../../platform/ids.js';
import { PersonalData } from '../../platform/personal-data.js';
import { WallClock } from '../../platform/wall-clock.js';
import { localeOf } from '../../players/locales.js';
import { lockCaller } from '../../players/lock-player.js';
import { DeliveryLog, MOST_SHOWN } from './delivery-log.js';
import { namesRefusedAddress } from './destinations.js';
import { WebhookSender } from './webhook-sender.js';
import { DeliveryRow, WebhookRow } from './webhook.entity.js';
import {
  type CreateWebhookInput,
  type DeliveryDto,
  type NewWebhookDto,
  type RotateWebhookSecretInput,
  USUAL_OVERLAP_SECONDS,
  USUAL_TYPES,
  type WebhookDto,
} from './webhooks.dto.js';

const ROTATE = `
  UPDATE webhooks SET secret = $2, old_secret = secret,
    old_secret_until = $5,
    overlap_seconds = $3, rotation_key_hash = $4
  WHERE id = $1 AND (rotation_key_hash = $4) IS NOT TRUE`;

@Injectable()
export class WebhooksService {
  constructor(
    private readonly config: Config,
    @InjectRepository(WebhookRow) private readonly webhookRows: Repository<WebhookRow>,
    private readonly sender: WebhookSender,
    private readonly log: DeliveryLog,
    private readonly clock: WallClock,
    personalData: PersonalData,
  ) {
    personalData.register({
      table: 'webhooks',
      exported: async (playerId, { isShortLived }) => {
        const webhooks = isShortLived ? [] : await this.list(playerId);
        const deliveries = await Promise.all(
          webhooks.map(({ id }) => this.deliveries(playerId, id)),
        );
        return { webhooks, deliveries: deliveries.flat() };
      },
      erase: (playerId) =>
        webhookRows.manager.transaction((manager) => remove(manager, { playerId })),
      onReset: ({ manager, playerId }) => remove(manager, { playerId }),
    });
  }

  async create(caller: Caller, input: CreateWebhookInput): Promise<NewWebhookDto> {
    const { playerId } = caller;
    const types = [...new Set(input.types ?? USUAL_TYPES)];
    if (
      types.length === 0 ||
      !types.every((type) => NOTICE_TYPES.some((known) => known === type))
    ) {
      throw invalidInput('types', `must be one or more of ${NOTICE_TYPES.join(', ')}.`);
    }
    const url = this.checkedUrl(input.url);
    const secret = newSigningSecret();
    const row = {
      id: newId(),
      playerId,
      url,
      secret,
      types,
      locale: localeOf(input.locale),
      enabled: true,
      createdAt: this.clock.date(),
    };

    const keyHash = keyHashOf(input);
    return this.webhookRows.manager.transaction(async (manager) => {
      // Requests that race for the last place take turns here.
      await lockCaller(manager, caller);
      const first = keyHash && (await manager.findOneBy(WebhookRow, { playerId, keyHash }));
      if (first) {
        const isSame = first.url === url && first.types.join() === types.join();
        if (!isSame || first.locale !== row.locale) throw keyReused();
        return { ...webhookView(first), secret: first.secret };
      }
      if ((await manager.countBy(WebhookRow, { playerId })) >= this.config.maxWebhooks) {
        throw new ApiError(
          'LIMIT_REACHED',
          `You have ${this.config.maxWebhooks} webhooks. Delete one first.`,
        );
      }
      await manager.insert(WebhookRow, { ...row, keyHash });
      return { ...webhookView(row), secret };
    });
  }

  async rotateSecret(playerId: string, input: RotateWebhookSecretInput): Promise<NewWebhookDto> {
    const { id } = await this.requireOwn(playerId, input.id);
    const [overlap, keyHash] = [input.overlapSeconds ?? USUAL_OVERLAP_SECONDS, keyHashOf(input)];
    await this.webhookRows.query(ROTATE, [
      id,
      newSigningSecret(),
      overlap,
      keyHash,
      this.clock.date(overlap * 1000),
    ]);
    const webhook = await this.requireOwn(playerId, id);
    const isOwnRotation = keyHash !== null && webhook.rotationKeyHash === keyHash;
    if (isOwnRotation && webhook.overlapSeconds !== overlap) throw keyReused();
    return { ...webhookView(webhook), secret: webhook.secret };
  }

  async list(playerId: string): Promise<WebhookDto[]> {
    const rows = await this.webhookRows.find({
      where: { playerId },
      order: { id: 'ASC' },
    });
    return rows.map(webhookView);
  }

  async deliveries(playerId: string, webhookId: string): Promise<DeliveryDto[]> {
    await this.requireOwn(playerId, webhookId);
    const waiting = await this.sender.queue.newest(
      { owner: playerId, lane: webhookId },
      MOST_SHOWN,
    );
    return this.log.newest(webhookId, waiting);
  }

  async delete(playerId: string, id: string): Promise<void> {
    await this.requireOwn(playerId, id);
    await this.webhookRows.manager.transaction((manager) => remove(manager, { playerId, id }));
  }

  private async requireOwn(playerId: string, id: string): Promise<WebhookRow> {
    const webhook = isId(id) && (await this.webhookRows.findOneBy({ id, playerId }));
    if (webhook) return webhook;
    throw new ApiError('NOT_FOUND', 'You have no webhook with this id.');
  }

  /** Refuses early what is plainly wrong. A name is judged when connecting, since it can change. */
  private checkedUrl(text: string): string {
    const url = URL.parse(text);
    if (!url || !['http:', 'https:'].includes(url.protocol)) {
      throw invalidInput('url', 'must be an HTTP or HTTPS URL.');
    }
    if (url.username || url.password)
      throw invalidInput('url', 'must not hold a user name or password.');
    if (namesRefusedAddress(url, this.config.webhookAllowPrivate)) {
      throw invalidInput('url', 'must be at a public address.');
    }
    return url.href;
  }
}

/** A job that then finds its hook gone ends by itself. */
async function remove(
  manager: EntityManager,
  which: { playerId: string; id?: string },
): Promise<void> {
  const ids = In((await manager.findBy(WebhookRow, which)).map(({ id }) => id));
  await manager.delete(WebhookRow, { id: ids });
  await manager.delete(DeliveryRow, { webhookId: ids });
}

function keyHashOf({ idempotencyKey }: Keyed): string | null {
  return idempotencyKey ? sha256(idempotencyKey).toString('hex') : null;
}

function newSigningSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

function webhookView({ id, url, types, locale, enabled, createdAt }: WebhookDto): WebhookDto {
  return { id, url, types, locale, enabled, createdAt };
}
