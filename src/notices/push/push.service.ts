import { InjectRepository } from '@nestjs/typeorm';
import { ECDH } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Not, Repository } from 'typeorm';
import type { Caller } from '../../identity/caller.js';
import { holdsKey } from '../../identity/principal.js';
import { Config } from '../../platform/config.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { PersonalData } from '../../platform/personal-data.js';
import { WallClock } from '../../platform/wall-clock.js';
import { message } from '../../platform/words/message.js';
import { lockCaller } from '../../players/lock-player.js';
import { namesRefusedAddress } from '../webhooks/destinations.js';
import {
  type CreatePushSubscriptionInput,
  LONGEST_ENDPOINT,
  type PushKeysInput,
  type PushSubscriptionDto,
} from './push.dto.js';
import { IS_SIGNED_IN, PushSubscriptionRow } from './push.entity.js';

const MOST_SUBSCRIPTIONS = 10;

const LIST = `
  SELECT endpoint, reminders, created_at AS "createdAt" FROM push_subscriptions
  WHERE player_id = $1 AND ${IS_SIGNED_IN} ORDER BY created_at, endpoint`;

const DROP_ENDED = `DELETE FROM push_subscriptions WHERE player_id = $1 AND NOT ${IS_SIGNED_IN}`;

/** Players' push subscriptions. */
@Injectable()
export class PushService {
  constructor(
    @InjectRepository(PushSubscriptionRow) private readonly rows: Repository<PushSubscriptionRow>,
    private readonly config: Config,
    private readonly clock: WallClock,
    personalData: PersonalData,
  ) {
    personalData.register({
      table: 'push_subscriptions',
      exported: async (playerId, { isShortLived }) => ({
        pushSubscriptions: isShortLived ? [] : await this.list(playerId),
      }),
      onReset: 'delete',
    });
  }

  async subscribe(
    caller: Caller,
    input: CreatePushSubscriptionInput,
  ): Promise<PushSubscriptionDto> {
    if (!this.config.pushContact) throw new ApiError('NOT_FOUND', message('push.off'));
    const endpoint = this.checkedEndpoint(input.endpoint);
    const view = { endpoint, reminders: input.reminders ?? false, createdAt: this.clock.date() };
    const tokenId = holdsKey(caller) ? null : caller.credential.id;
    const { playerId } = caller;
    const row = { playerId, tokenId, ...view, ...checkedKeys(input.keys) };
    await this.rows.manager.transaction(async (manager) => {
      // Requests that race for the last place take turns here.
      await lockCaller(manager, caller);
      await manager.query(DROP_ENDED, [playerId]);
      const others = await manager.countBy(PushSubscriptionRow, {
        playerId,
        endpoint: Not(endpoint),
      });
      if (others >= MOST_SUBSCRIPTIONS)
        throw new ApiError('LIMIT_REACHED', message('push.tooMany', { count: others }));
      await manager.upsert(PushSubscriptionRow, row, ['playerId', 'endpoint']);
    });
    return view;
  }

  /** Oldest first. */
  list(playerId: string): Promise<PushSubscriptionDto[]> {
    return this.rows.query(LIST, [playerId]);
  }

  async unsubscribe(playerId: string, endpoint: string): Promise<void> {
    await this.rows.delete({ playerId, endpoint: URL.parse(endpoint)?.href ?? endpoint });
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
