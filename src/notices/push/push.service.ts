import { ECDH } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../identity/caller.js';
import { holdsKey } from '../../identity/principal.js';
import { Config } from '../../platform/config.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { AlertStore } from '../alerts/alert.store.js';
import { namesRefusedAddress } from '../webhooks/destinations.js';
import {
  type CreatePushSubscriptionInput,
  LONGEST_ENDPOINT,
  type PushKeysInput,
  type PushSubscriptionDto,
} from './push.dto.js';
import { PUSH_CHANNEL } from './push-sender.js';
import { SubscriptionStore } from './subscription.store.js';

/** Players' push subscriptions. */
@Injectable()
export class PushService {
  constructor(
    private readonly subscriptions: SubscriptionStore,
    private readonly alerts: AlertStore,
    private readonly config: Config,
  ) {}

  async subscribe(
    caller: Caller,
    input: CreatePushSubscriptionInput,
  ): Promise<PushSubscriptionDto> {
    if (!this.config.pushContact) throw new ApiError('NOT_FOUND', 'This service sends no pushes.');
    const endpoint = this.checkedEndpoint(input.endpoint);
    const view = { endpoint, reminders: input.reminders ?? false, createdAt: new Date(Date.now()) };
    const tokenId = holdsKey(caller) ? null : caller.credential.id;
    const keys = checkedKeys(input.keys);
    await this.subscriptions.save({ playerId: caller.playerId, tokenId, ...view, ...keys });
    return view;
  }

  async list(playerId: string): Promise<PushSubscriptionDto[]> {
    const rows = await this.subscriptions.of(playerId);
    return rows.map(({ endpoint, reminders, createdAt }) => ({ endpoint, reminders, createdAt }));
  }

  async unsubscribe(playerId: string, endpoint: string): Promise<void> {
    await this.subscriptions.delete({ playerId, endpoint: URL.parse(endpoint)?.href ?? endpoint });
  }

  async deleteAllOf(playerId: string): Promise<void> {
    await this.subscriptions.delete({ playerId });
    await this.alerts.deleteAllOf(PUSH_CHANNEL, playerId);
  }

  private checkedEndpoint(text: string): string {
    const allowPrivate = this.config.webhookAllowPrivate;
    const url = URL.parse(text);
    const isWeb = url?.protocol === 'https:' || (allowPrivate && url?.protocol === 'http:');
    if (!url || !isWeb || url.username || url.password || url.href.length > LONGEST_ENDPOINT)
      throw invalidInput('endpoint', 'must be an HTTPS URL with no user name or password.');
    if (namesRefusedAddress(url, allowPrivate))
      throw invalidInput('endpoint', 'must be at a public address.');
    return url.href;
  }
}

/** Keys that could not encrypt are refused now, rather than failing at every push. */
function checkedKeys(keys: PushKeysInput): PushKeysInput {
  const auth = Buffer.from(keys.auth, 'base64url');
  if (auth.length !== 16) throw invalidInput('keys.auth', 'must be 16 bytes in base64url.');
  const point = Buffer.from(keys.p256dh, 'base64url');
  if (!isPublicKey(point))
    throw invalidInput('keys.p256dh', 'must be a P-256 public key in base64url.');
  return { p256dh: point.toString('base64url'), auth: auth.toString('base64url') };
}

function isPublicKey(point: Buffer): boolean {
  try {
    return point.length === 65 && ECDH.convertKey(point, 'prime256v1').length === 65;
  } catch {
    return false;
  }
}
