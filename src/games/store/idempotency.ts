import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { brokenUnique } from '../../platform/database/failures.js';
import { ApiError, keyReused } from '../../platform/errors.js';
import { IdempotencyKeyRow } from './entry.entity.js';
import { GameStore } from './game.store.js';
import { type Keyed, keyOf } from './idempotency-key.js';
import { LogStore } from './log.store.js';
import type { IdempotencyKey, Step, StoredGame } from './stored-game.js';

/** What a request came to: the game now, and the step that answers the request, if it made one. */
export interface Outcome {
  readonly game: StoredGame;
  readonly step: Step | null;
}

/** Makes a repeated request get its first answer. */
@Injectable()
export class Idempotency {
  constructor(
    @InjectRepository(IdempotencyKeyRow) private readonly keys: Repository<IdempotencyKeyRow>,
    private readonly games: GameStore,
    private readonly log: LogStore,
  ) {}

  /**
   * Runs `work`, which must commit the key along with its change. A repeat either is refused or
   * finds its key taken, so only then is the key looked up: a first request pays for no lookup.
   */
  once(
    playerId: string,
    operation: string,
    input: Keyed,
    work: (key: IdempotencyKey | null) => Promise<Outcome>,
  ): Promise<Outcome> {
    return this.onceFor(keyOf(playerId, operation, input), work);
  }

  async onceFor(
    key: IdempotencyKey | null,
    work: (key: IdempotencyKey | null) => Promise<Outcome>,
  ): Promise<Outcome> {
    try {
      return await work(key);
    } catch (error) {
      const mayBeRepeat = key && (error instanceof ApiError || brokenUnique(error));
      const first = mayBeRepeat && (await this.firstOutcome(key));
      if (first) return first;
      throw error;
    }
  }

  private async firstOutcome({
    playerId,
    keyHash,
    fingerprint,
  }: IdempotencyKey): Promise<Outcome | null> {
    const used = await this.keys.findOneBy({ playerId, keyHash });
    if (!used) return null;
    if (used.fingerprint !== fingerprint) throw keyReused();
    return {
      game: await this.games.current(used.gameId),
      step: await this.log.stepAt(used.gameId, used.version),
    };
  }
}
