import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { hasEnded } from '../../games/model/game.js';
import { type ChangeConsumer, Committer } from '../../games/store/committer.js';
import type { Change } from '../../games/store/stored-game.js';
import type { Posted } from '../../platform/outbox/outbox.js';
import {
  countGames,
  lockLedger,
  placeGames,
  type RatedResult,
  ratedResultOf,
  recordResults,
} from './ledger.js';

/** Counts each rated game as it ends. */
@Injectable()
export class RatingConsumer implements ChangeConsumer<RatedResult> {
  readonly name = 'ratings';

  constructor(committer: Committer) {
    committer.register(this);
  }

  messagesOf({ before, after }: Change): RatedResult[] {
    const result = before && !hasEnded(before.state) && ratedResultOf(after);
    return result ? [result] : [];
  }

  async consume(posted: readonly Posted<RatedResult>[], manager: EntityManager): Promise<void> {
    const results = posted.map(({ message }) => message);
    const gameIds = results.map(({ gameId }) => gameId);
    await lockLedger(manager);
    await recordResults(manager, results);
    await countGames(manager, await placeGames(manager, gameIds));
  }
}
