import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { Bus, type Topic } from '../platform/database/bus.js';
import { Sql } from '../platform/database/sql.js';

export const NAMELESS = 'Deleted player';

/** How long an old name can outlive the loss of the news that it changed. */
const CACHE_MS = 60_000;

/** Looks up names for ids, which are all that a log holds. */
@Injectable()
export class Names {
  private readonly changed: Topic<string>;
  private readonly cache = new LRUCache<string, Promise<string>>({ max: 50_000, ttl: CACHE_MS });
  private readonly loader = new DataLoader<string, string>((ids) => this.load(ids), {
    cacheMap: this.cache,
  });

  constructor(
    bus: Bus,
    private readonly sql: Sql,
  ) {
    this.changed = bus.topic('renamed', (id) => this.loader.clear(id));
  }

  async of(ids: readonly string[]): Promise<ReadonlyMap<string, string>> {
    // The loader would hold even a cached name back until its next batch.
    const names = await Promise.all(ids.map((id) => this.cache.get(id) ?? this.loader.load(id)));
    return new Map(ids.map((id, index) => [id, names[index] ?? NAMELESS]));
  }

  forget(id: string): void {
    this.changed.publish(id);
  }

  private async load(ids: readonly string[]): Promise<string[]> {
    const rows = await this.sql.rows<{ id: string; name: string | null }>(
      'SELECT id, name FROM players WHERE id = ANY($1)',
      [ids],
    );
    const names = new Map(rows.map(({ id, name }) => [id, name]));
    return ids.map((id) => names.get(id) ?? NAMELESS);
  }
}
