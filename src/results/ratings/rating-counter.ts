import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { hasEnded } from '../../games/model/game.js';
import { Committer } from '../../games/store/committer.js';
import { UNTIL_DONE } from '../../platform/jobs/job.js';
import { Jobs } from '../../platform/jobs/jobs.js';
import {
  countGames,
  lockLedger,
  placeGames,
  type RatedResult,
  ratedResultOf,
  recordResults,
} from './ledger.js';

/** Counts each rated game as it ends. A game keeps its place once it has one, so none counts twice. */
@Injectable()
export class RatingCounter {
  constructor(
    jobs: Jobs,
    committer: Committer,
    private readonly source: DataSource,
  ) {
    const queue = jobs.define<RatedResult>({
      name: 'ratings',
      share: { perLane: 1, inAll: 1 },
      retries: UNTIL_DONE,
      batch: 200,
      run: (batch) => this.count(batch.map(({ payload }) => payload)),
    });
    committer.addJobs(queue, {
      jobsOf: ({ before, after }) => {
        const payload = before && !hasEnded(before.state) && ratedResultOf(after);
        return payload ? [{ payload }] : [];
      },
    });
  }

  private count(results: readonly RatedResult[]): Promise<void> {
    const gameIds = results.map(({ gameId }) => gameId);
    return this.source.transaction(async (manager) => {
      await lockLedger(manager);
      await recordResults(manager, results);
      await countGames(manager, await placeGames(manager, gameIds));
    });
  }
}
