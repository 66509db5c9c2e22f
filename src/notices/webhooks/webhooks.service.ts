import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { In, Repository } from 'typeorm';
import { NOTICE_TYPES } from '../../games/model/notices.js';
import type { Keyed } from '../../games/store/idempotency-key.js';
import { Config } from '../../platform/config.js';
import { ApiError, invalidInput, keyReused } from '../../platform/errors.js';
import { isId, newId, sha256 } from '../../platform/ids.js';
import { lockPlayer } from '../../players/lock-player.js';
import { namesRefusedAddress } from './destinations.js';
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

const RECENT_DELIVERIES = 1000;

const ROTATE = `
  UPDATE webhooks SET secret = $2, old_secret = secret,
    old_secret_until = now() + make_interval(secs => $3::int),
    overlap_seconds = $3, rotation_key_hash = $4
  WHERE id = $1 AND (rotation_key_hash = $4) IS NOT TRUE`;

@Injectable()
export class WebhooksService {
  constructor(
    private readonly config: Config,
    @InjectRepository(WebhookRow) private readonly webhookRows: Repository<WebhookRow>,
    @InjectRepository(DeliveryRow) private readonly deliveryRows: Repository<DeliveryRow>,
  ) {}

  async create(playerId: string, input: CreateWebhookInput): Promise<NewWebhookDto> {
    const types = [...new Set(input.types ?? USUAL_TYPES)];
    if (
      types.length === 0 ||
      !types.every((type) => NOTICE_TYPES.some((known) => known === type))
    ) {
      throw invalidInput('types', `must be one or more of ${NOTICE_TYPES.join(', ')}.`);
    }
    const url = this.checkedUrl(input.url);
    const secret = newSigningSecret();
    const row = { id: newId(), playerId, url, secret, types, enabled: true, createdAt: new Date() };

    const keyHash = keyHashOf(input);
    return this.webhookRows.manager.transaction(async (manager) => {
      // Requests that race for the last place take turns here.
      await lockPlayer(manager, playerId);
      const first = keyHash && (await manager.findOneBy(WebhookRow, { playerId, keyHash }));
      if (first) {
        if (first.url !== url || first.types.join() !== types.join()) throw keyReused();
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
    await this.webhookRows.query(ROTATE, [id, newSigningSecret(), overlap, keyHash]);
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
    const rows = await this.deliveryRows.find({
      where: { webhookId },
      order: { createdAt: 'DESC', noticeId: 'DESC' },
      take: RECENT_DELIVERIES,
    });
    return rows.map(
      ({ noticeId: id, webhookId: _webhookId, dueAt: _dueAt, notice: _notice, ...shown }) => ({
        id,
        ...shown,
      }),
    );
  }

  async delete(playerId: string, id: string): Promise<void> {
    await this.requireOwn(playerId, id);
    await this.remove([id]);
  }

  async deleteAllOf(playerId: string): Promise<void> {
    await this.remove((await this.list(playerId)).map(({ id }) => id));
  }

  private async remove(ids: string[]): Promise<void> {
    await this.webhookRows.delete({ id: In(ids) });
    await this.deliveryRows.delete({ webhookId: In(ids) });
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

function keyHashOf({ idempotencyKey }: Keyed): string | null {
  return idempotencyKey ? sha256(idempotencyKey).toString('hex') : null;
}

function newSigningSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

function webhookView({ id, url, types, enabled, createdAt }: WebhookDto): WebhookDto {
  return { id, url, types, enabled, createdAt };
}
