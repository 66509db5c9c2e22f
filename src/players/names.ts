import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { upTo } from '../lib/cache-size.js';
import { Bus, type Topic } from '../platform/database/bus.js';
import { Sql } from '../platform/database/sql.js';
import { ENGLISH, type Language, message } from '../platform/words/message.js';
import type { PlayerDto } from './players.dto.js';

export const NAMELESS = ENGLISH.say(message('name.deleted'));

/** How long an old name can outlive the loss of the news that it changed. */
const CACHE_MS = 60_000;

export interface Naming {
  readonly name: string;
  readonly bot: boolean;
  /** Only for the key of the player's application. */
  readonly externalId: string | null;
  /** Only for choosing the words that the player is sent. */
  readonly locale: Language | null;
}

const UNKNOWN: Naming = { name: NAMELESS, bot: false, externalId: null, locale: null };

/** What is known of some players, by their ids. */
export type NameList = ReadonlyMap<string, Pick<Naming, 'name' | 'bot'>>;

export function playerIn(names: NameList, id: string): PlayerDto {
  const { name, bot } = names.get(id) ?? UNKNOWN;
  return { id, name, bot };
}

/** Looks up names for ids, which are all that a log holds. */
@Injectable()
export class Names {
  private readonly changed: Topic<string>;
  private readonly cache = new LRUCache<string, Promise<Naming>>({
    ...upTo(50_000),
    ttl: CACHE_MS,
  });
  private readonly loader = new DataLoader<string, Naming>((ids) => this.load(ids), {
    cacheMap: this.cache,
  });

  constructor(
    bus: Bus,
    private readonly sql: Sql,
  ) {
    this.changed = bus.topic('renamed', (id) => this.loader.clear(id));
  }

  async of(ids: readonly string[]): Promise<NameList> {
    const found = await Promise.all(ids.map((id) => this.one(id)));
    return new Map(ids.map((id, index) => [id, found[index] ?? UNKNOWN]));
  }

  async player(id: string): Promise<PlayerDto> {
    return playerIn(await this.of([id]), id);
  }

  one(id: string): Promise<Naming> {
    // The loader would hold even a cached name back until its next batch.
    return this.cache.get(id) ?? this.loader.load(id);
  }

  forget(id: string): void {
    this.changed.publish(id);
  }

  private async load(ids: readonly string[]): Promise<Naming[]> {
    const rows = await this.sql.rows<Naming & { id: string }>(
      `SELECT id, coalesce(name, $2) AS name, bot, external_id AS "externalId", locale FROM players
       WHERE id = ANY($1)`,
      [ids, NAMELESS],
    );
    const found = new Map(rows.map(({ id, ...naming }) => [id, naming]));
    return ids.map((id) => found.get(id) ?? UNKNOWN);
  }
}
