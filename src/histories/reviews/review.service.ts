import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { initialState } from '../../engine/index.js';
import { LogService } from '../../games/log/log.service.js';
import { correctionsIn } from '../../games/model/corrections.js';
import { isPlayEvent } from '../../games/model/events.js';
import type { StoredGame } from '../../games/store/stored-game.js';
import { accountOf, type Payer } from '../../platform/limits.js';
import type { WorkOf } from '../../platform/workers/work.js';
import { Workers } from '../../platform/workers/workers.js';
import type { ReviewData, ReviewedGame, reviewOf } from './analysis/index.js';
import { ReviewRow } from './review.entity.js';

const REVIEWING: WorkOf<typeof reviewOf> = {
  script: import.meta.resolve('./analysis/index.js'),
  name: 'reviewOf',
  most: { ofOne: 16, called: 'reviews' },
};

@Injectable()
export class ReviewService {
  private readonly underWay = new Map<string, Promise<ReviewData>>();

  constructor(
    @InjectRepository(ReviewRow) private readonly reviews: Repository<ReviewRow>,
    private readonly log: LogService,
    private readonly workers: Workers,
  ) {}

  async of(payer: Payer, game: StoredGame): Promise<ReviewData> {
    const stored = await this.reviews.findOneBy({ gameId: game.id });
    if (!stored) return this.underWay.get(game.id) ?? this.begin(payer, game);
    // The first release stored the winning move among them.
    const last = game.state.version - correctionsIn(game.state);
    const endsInMistake = stored.review.betterMoves.some(({ version }) => version === last);
    const turningPoints = stored.review.turningPoints.filter(
      (it) => it.version < last || endsInMistake,
    );
    return { ...stored.review, turningPoints };
  }

  private begin(payer: Payer, game: StoredGame): Promise<ReviewData> {
    const review = this.compute(payer, game).finally(() => this.underWay.delete(game.id));
    this.underWay.set(game.id, review);
    return review;
  }

  private async compute(payer: Payer, game: StoredGame): Promise<ReviewData> {
    const review = await this.workers.run(REVIEWING, accountOf(payer), () =>
      this.read(payer, game),
    );
    await this.reviews.upsert({ gameId: game.id, review }, ['gameId']);
    return review;
  }

  private async read(payer: Payer, game: StoredGame): Promise<ReviewedGame> {
    const { settings } = game.state;
    const entries = await this.log.entries(payer, game);
    const steps = entries.map((entry) => ({ ...entry, events: entry.events.filter(isPlayEvent) }));
    return { initial: initialState(settings.ruleset, settings), steps };
  }
}
