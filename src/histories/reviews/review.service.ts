import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { initialState } from '../../engine/index.js';
import { LogService } from '../../games/log/log.service.js';
import { isPlayEvent } from '../../games/model/events.js';
import type { StoredGame } from '../../games/store/stored-game.js';
import { FairQueue } from '../../lib/fair-queue.js';
import { OpenCounts } from '../../lib/open-counts.js';
import { unavailable } from '../../platform/errors.js';
import { accountOf, type Payer } from '../../platform/limits.js';
import { WorkerPool } from '../../platform/workers.js';
import type { ReviewData, ReviewedGame } from './analysis/index.js';
import { ReviewRow } from './review.entity.js';

const MOST_WAITING_FOR_ONE = 16;

@Injectable()
export class ReviewService implements OnModuleDestroy {
  /** A thread of its own, so that a review never delays a bot's turn. */
  private readonly pool = new WorkerPool(new URL('./review.worker.js', import.meta.url), 1);
  private readonly queue = new FairQueue(1);
  private readonly waiting = new OpenCounts();
  private readonly underWay = new Map<string, Promise<ReviewData>>();

  constructor(
    @InjectRepository(ReviewRow) private readonly reviews: Repository<ReviewRow>,
    private readonly log: LogService,
  ) {}

  async of(payer: Payer, game: StoredGame): Promise<ReviewData> {
    const stored = await this.reviews.findOneBy({ gameId: game.id });
    if (!stored) return this.underWay.get(game.id) ?? this.begin(payer, game);
    // The first release stored the winning move among them.
    const turningPoints = stored.review.turningPoints.filter(
      (it) => it.version < game.state.version,
    );
    return { ...stored.review, turningPoints };
  }

  onModuleDestroy(): Promise<void> {
    return this.pool.stop();
  }

  private begin(payer: Payer, game: StoredGame): Promise<ReviewData> {
    const account = accountOf(payer);
    const release = this.waiting.take(account, MOST_WAITING_FOR_ONE);
    if (!release) throw unavailable('Too many of your reviews are being computed.');
    const review = this.queue
      .run(account, () => this.compute(payer, game))
      .finally(() => {
        release();
        this.underWay.delete(game.id);
      });
    this.underWay.set(game.id, review);
    return review;
  }

  private async compute(payer: Payer, game: StoredGame): Promise<ReviewData> {
    const { settings } = game.state;
    const entries = await this.log.entries(payer, game);
    const steps = entries.map((entry) => ({ ...entry, events: entry.events.filter(isPlayEvent) }));
    const reviewed: ReviewedGame = { initial: initialState(settings.ruleset, settings), steps };
    const review = (await this.pool.run(reviewed)) as ReviewData;
    await this.reviews.upsert({ gameId: game.id, review }, ['gameId']);
    return review;
  }
}
