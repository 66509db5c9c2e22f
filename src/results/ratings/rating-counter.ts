import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { hasEnded } from '../../games/model/game.js';
import { Committer } from '../../games/store/committer.js';
import { UNTIL_DONE } from '../../platform/jobs/job.js';
import { type JobQueue, Jobs } from '../../platform/jobs/jobs.js';
import {
  countGames,
  firstPlacesOf,
  GAMES_AT_ONCE,
  gamesFrom,
  lockLedger,
  type Place,
  placeGames,
  type RatedResult,
  ratedResultOf,
  recordResults,
} from './ledger.js';

/**
 * Counts each rated game as it ends. A game keeps its place once it has one, so none counts twice.
 * After a correction, its pool is counted again from that place on.
 */
@Injectable()
export class RatingCounter {
  private readonly recounts: JobQueue<Place>;

  constructor(
    jobs: Jobs,
    committer: Committer,
    private readonly source: DataSource,
  ) {
    const results = jobs.define<RatedResult>({
      name: 'ratings',
      share: { perLane: 1, inAll: 1 },
      retries: UNTIL_DONE,
      batch: GAMES_AT_ONCE,
      run: (batch) => this.count(batch.map(({ payload }) => payload)),
    });
    committer.addJobs(results, {
      jobsOf: ({ before, after, steps }) => {
        const payload = before && steps.length > 0 && hasEnded(after.state) && ratedResultOf(after);
        return payload ? [{ payload }] : [];
      },
    });
    this.recounts = jobs.define<Place>({
      name: 'recount',
      share: { perLane: 1, inAll: 1 },
      retries: UNTIL_DONE,
      batch: GAMES_AT_ONCE,
      run: (batch) => {
        const place = Math.min(...batch.map(({ payload }) => payload.place));
        return this.recount({ ...batch[0].payload, place });
      },
    });
  }

  private count(results: readonly RatedResult[]): Promise<void> {
    const gameIds = results.map(({ gameId }) => gameId);
    const corrected = results.flatMap(({ gameId, corrections }) => (corrections ? gameId : []));
    return this.source.transaction(async (manager) => {
      await lockLedger(manager);
      await recordResults(manager, results);
      await countGames(manager, await placeGames(manager, gameIds));
      if (corrected.length === 0) return;
      for (const from of await firstPlacesOf(manager, corrected))
        await this.recountLater(manager, from);
    });
  }

  /** One stretch at a time, so that other pools and new games have their turns. */
  private recount(from: Place): Promise<void> {
    return this.source.transaction(async (manager) => {
      await lockLedger(manager);
      const games = await gamesFrom(manager, from);
      await countGames(manager, games);
      const last = games[GAMES_AT_ONCE - 1];
      if (last) await this.recountLater(manager, { ...from, place: last.place + 1 });
    });
  }

  private async recountLater(manager: EntityManager, payload: Place): Promise<void> {
    await this.recounts.add(manager, { lane: `${payload.tenant} ${payload.pool}`, payload });
  }
}
