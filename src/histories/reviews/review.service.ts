import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { initialState } from '../../engine/index.js';
import { requireEnded } from '../../games/access/rights.js';
import { isPlayEvent } from '../../games/model/events.js';
import { LogStore } from '../../games/store/log.store.js';
import type { StoredGame } from '../../games/store/stored-game.js';
import { unavailable } from '../../platform/errors.js';
import { workerPool } from '../../platform/workers.js';
import type { ReviewData, ReviewedGame } from './analysis/index.js';
import { ReviewRow } from './review.entity.js';

const MOST_UNDER_WAY = 16;

@Injectable()
export class ReviewService implements OnModuleDestroy {
  /** A thread of its own, so that a review never delays a bot's turn. */
  private readonly pool = workerPool(new URL('./review.worker.js', import.meta.url), 1);
  private readonly underWay = new Map<string, Promise<ReviewData>>();

  constructor(
    @InjectRepository(ReviewRow) private readonly reviews: Repository<ReviewRow>,
    private readonly log: LogStore,
  ) {}

  async of(game: StoredGame): Promise<ReviewData> {
    requireEnded(game);
    const stored = await this.reviews.findOneBy({ gameId: game.id });
    return stored?.review ?? this.underWay.get(game.id) ?? this.begin(game);
  }

  onModuleDestroy(): Promise<void> {
    return this.pool.destroy();
  }

  private begin(game: StoredGame): Promise<ReviewData> {
    if (this.underWay.size >= MOST_UNDER_WAY)
      throw unavailable('Too many reviews are being computed.');
    const review = this.compute(game).finally(() => this.underWay.delete(game.id));
    this.underWay.set(game.id, review);
    return review;
  }

  private async compute({ id, state: { settings, version } }: StoredGame): Promise<ReviewData> {
    const entries = await this.log.entries(id, 0, version);
    const steps = entries.map((entry) => ({ ...entry, events: entry.events.filter(isPlayEvent) }));
    const reviewed: ReviewedGame = { initial: initialState(settings.ruleset, settings), steps };
    const review = (await this.pool.run(reviewed)) as ReviewData;
    await this.reviews.upsert({ gameId: id, review }, ['gameId']);
    return review;
  }
}
