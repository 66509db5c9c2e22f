import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LRUCache } from 'lru-cache';
import { Repository } from 'typeorm';
import { Config } from '../../platform/config.js';
import { PushKeysRow } from './push.entity.js';

const ID = 1;
/** A VAPID token is good for twelve hours, and Apple asks that one be used for at least one. */
const TOKEN_USED_MS = 3 * 60 * 60_000;

/** The VAPID keys. They are made when first needed, by whichever instance comes first. */
@Injectable()
export class PushKeys {
  private readonly authorizations = new LRUCache<
    string,
    string,
    { origin: string; keys: PushKeysRow }
  >({
    max: 1000,
    ttl: TOKEN_USED_MS,
    fetchMethod: (_key, _stale, { context }) => this.sign(context.origin, context.keys),
    ignoreFetchAbort: true,
  });

  constructor(
    @InjectRepository(PushKeysRow) private readonly rows: Repository<PushKeysRow>,
    private readonly config: Config,
  ) {}

  /** They are read each time, since a database that is restored may have others. */
  async get(): Promise<PushKeysRow> {
    return (await this.rows.findOneBy({ id: ID })) ?? this.make();
  }

  /** The `Authorization` header for one push service. */
  async authorizationFor(origin: string): Promise<string> {
    const keys = await this.get();
    return this.authorizations.forceFetch(`${keys.publicKey} ${origin}`, {
      context: { origin, keys },
    });
  }

  private async sign(origin: string, { publicKey, privateKey }: PushKeysRow): Promise<string> {
    const { getVapidHeaders } = await import('web-push');
    const contact = this.config.pushContact ?? '';
    return getVapidHeaders(origin, contact, publicKey, privateKey, 'aes128gcm').Authorization;
  }

  private async make(): Promise<PushKeysRow> {
    const { generateVAPIDKeys } = await import('web-push');
    await this.rows
      .createQueryBuilder()
      .insert()
      .values({ id: ID, ...generateVAPIDKeys() })
      .orIgnore()
      .execute();
    return this.rows.findOneByOrFail({ id: ID });
  }
}
