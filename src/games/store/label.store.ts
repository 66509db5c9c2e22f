import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LRUCache } from 'lru-cache';
import { Repository } from 'typeorm';
import { Bus, type Topic } from '../../platform/database/bus.js';
import { PersonalData } from '../../platform/personal-data.js';
import type { NameList } from '../../players/names.js';
import { LabelRow } from './game.entity.js';

/** How long a name can outlive the loss of the news that its account was deleted. */
const CACHE_MS = 5000;

/** The names that came with imported games. */
@Injectable()
export class LabelStore {
  /** Each entry of a log may be shown with its game, and so with these. */
  private readonly cache = new LRUCache<string, Promise<NameList>>({ max: 100, ttl: CACHE_MS });
  private readonly forgotten: Topic<null>;

  constructor(
    bus: Bus,
    @InjectRepository(LabelRow) private readonly rows: Repository<LabelRow>,
    personalData: PersonalData,
  ) {
    this.forgotten = bus.topic('labels forgotten', () => this.cache.clear());
    personalData.register({
      table: 'labels',
      exported: ['game_id', 'name'],
      erase: async (playerId) => {
        await rows.delete({ playerId });
        this.forgotten.publish(null);
      },
      onReset: 'keep',
    });
  }

  /** By the ids in the game's log. */
  of(gameId: string): Promise<NameList> {
    let labels = this.cache.get(gameId);
    if (!labels) {
      labels = this.read(gameId);
      this.cache.set(gameId, labels);
      labels.catch(() => this.cache.delete(gameId));
    }
    return labels;
  }

  private async read(gameId: string): Promise<NameList> {
    const rows = await this.rows.findBy({ gameId });
    return new Map(rows.map(({ playerId, name, bot }) => [playerId, { name, bot }]));
  }
}
