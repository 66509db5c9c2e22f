import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { brokenUnique } from '../../platform/database/failures.js';
import { ApiError } from '../../platform/errors.js';
import { sha256 } from '../../platform/ids.js';
import { IdempotencyKeyRow } from './entry.entity.js';
import { GameStore } from './game.store.js';
import { LogStore } from './log.store.js';
import type { IdempotencyKey, Step, StoredGame } from './stored-game.js';

/** What a request came to: the game now, and the step that answers the request, if it made one. */
export interface Outcome {
  readonly game: StoredGame;
  readonly step: Step | null;
}

export interface Keyed {
  readonly idempotencyKey?: string | null;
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
  async once(
    playerId: string,
    operation: string,
    input: Keyed,
    work: (key: IdempotencyKey | null) => Promise<Outcome>,
  ): Promise<Outcome> {
    const key = keyOf(playerId, operation, input);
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
    if (used.fingerprint !== fingerprint) {
      throw new ApiError(
        'IDEMPOTENCY_KEY_REUSED',
        'This key was first sent with a different request.',
      );
    }
    return {
      game: await this.games.current(used.gameId),
      step: await this.log.stepAt(used.gameId, used.version),
    };
  }
}

function keyOf(
  playerId: string,
  operation: string,
  { idempotencyKey, ...request }: Keyed,
): IdempotencyKey | null {
  if (!idempotencyKey) return null;
  const keyHash = sha256(idempotencyKey).readBigInt64BE().toString();
  const fingerprint = sha256(JSON.stringify([operation, request], inKeyOrder)).readInt32BE();
  return { playerId, keyHash, fingerprint };
}

/** Fingerprints are stored, so they must not depend on the order in which fields were sent. */
function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
