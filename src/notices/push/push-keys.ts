import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { PushKeysRow } from './push.entity.js';

const ID = 1;

/** The VAPID keys. They are made when first needed, by whichever instance comes first. */
@Injectable()
export class PushKeys {
  private known: PushKeysRow | undefined;

  constructor(@InjectRepository(PushKeysRow) private readonly rows: Repository<PushKeysRow>) {}

  async get(): Promise<PushKeysRow> {
    this.known ??= (await this.rows.findOneBy({ id: ID })) ?? (await this.make());
    return this.known;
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
