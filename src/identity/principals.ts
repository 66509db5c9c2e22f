import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { upTo } from '../lib/cache-size.js';
import { type ApplicationLimits, limitsOf } from '../platform/application-limits.js';
import { Config } from '../platform/config.js';
import { Bus, type Topic } from '../platform/database/bus.js';
import { type Prepared, Sql } from '../platform/database/sql.js';
import { ApiError } from '../platform/errors.js';
import { WallClock } from '../platform/wall-clock.js';
import { type Language, message } from '../platform/words/message.js';
import { isExternalId } from './external-ids.js';
import type { Identity } from './principal.js';

/** How long a revocation, a ban or a new limit can outlive the loss of the news of it. */
const CACHE_MS = 5000;

const BY_TOKEN: Prepared = {
  name: 'token',
  text: `SELECT tokens.id, player_id AS "ownerId", expires_at AS "expiresAt", banned, locale,
           application_id AS "applicationId", limits
         FROM tokens JOIN players ON players.id = player_id
         LEFT JOIN applications ON applications.id = application_id
         WHERE hash = $1 AND name IS NOT NULL
           AND (application_id IS NULL OR applications.id IS NOT NULL)`,
};

const BY_EXTERNAL_ID: Prepared = {
  name: 'external player',
  text: 'SELECT id, banned, locale FROM players WHERE application_id = $1 AND external_id = $2',
};

interface FoundPlayer {
  readonly id: string;
  readonly banned: boolean;
  readonly locale: Language | null;
  /** If `id` is a token's, its player's. */
  readonly ownerId?: string;
}

interface FoundToken extends FoundPlayer {
  readonly ownerId: string;
  readonly expiresAt: Date | null;
  readonly applicationId: string | null;
  readonly limits: Partial<ApplicationLimits> | null;
}

export function banned(): ApiError {
  return new ApiError('BANNED', message('token.banned'));
}

export function expired(): ApiError {
  return new ApiError('UNAUTHENTICATED', message('token.expired'));
}

/** Finds who a token, a key or an `Act-As` stands for. */
@Injectable()
export class Principals {
  private readonly cache = new LRUCache<string, FoundPlayer>({ ...upTo(50_000), ttl: CACHE_MS });
  private readonly changed: Topic<null>;
  private readonly playerChanged: Topic<string>;
  private changes = 0;

  constructor(
    bus: Bus,
    private readonly config: Config,
    private readonly sql: Sql,
    private readonly clock: WallClock,
  ) {
    this.changed = bus.topic('principals changed', () => {
      this.changes++;
      this.cache.clear();
    });
    this.playerChanged = bus.topic('principal changed', (playerId) => {
      this.changes++;
      const keys: string[] = [];
      this.cache.forEach(({ id, ownerId = id }, key) => ownerId === playerId && keys.push(key));
      for (const key of keys) this.cache.delete(key);
    });
  }

  async ofToken(tokenHash: string, evenIfBanned = false): Promise<Identity> {
    const found = await this.find<FoundToken>(BY_TOKEN, tokenHash);
    if (!found) throw new ApiError('UNAUTHENTICATED', message('token.unknown'));
    const { id, ownerId, expiresAt, applicationId, limits } = found;
    if (expiresAt && expiresAt.getTime() <= this.clock.now()) throw expired();
    if (found.banned && !evenIfBanned) throw banned();
    return {
      kind: ownerId === applicationId ? 'application' : 'player',
      playerId: ownerId,
      application: applicationId
        ? { id: applicationId, limits: limitsOf(this.config, limits ?? {}) }
        : null,
      credential: { id, ownerId, expiresAt },
      language: found.locale ?? 'en',
    };
  }

  /** One of an application's players, with the key as their credential. */
  async actingAs(
    key: Identity | null,
    externalId: string,
    evenIfBanned = false,
  ): Promise<Identity> {
    if (key?.kind !== 'application')
      throw new ApiError('FORBIDDEN', 'Only an application’s key may send Act-As.');
    const found =
      isExternalId(externalId) && (await this.find(BY_EXTERNAL_ID, key.playerId, externalId));
    if (!found) throw new ApiError('NOT_FOUND', 'Act-As names no player of this application.');
    if (found.banned && !evenIfBanned) throw banned();
    return { ...key, kind: 'player', playerId: found.id, language: found.locale ?? 'en' };
  }

  /** Call it once a ban, a deletion or a change of limits is committed. */
  forgetAll(): void {
    this.changed.publish(null);
  }

  /** Call it once a change of locale is committed. Any player can make one, so it spares the others. */
  forgetPlayer(playerId: string): void {
    this.playerChanged.publish(playerId);
  }

  /** On this instance alone. */
  forgetToken(tokenHash: string): void {
    this.changes++;
    this.cache.delete(tokenHash);
  }

  private async find<Found extends FoundPlayer>(
    statement: Prepared,
    ...values: string[]
  ): Promise<Found | undefined> {
    const [key, before] = [values.join(' '), this.changes];
    const cached = this.cache.get(key);
    if (cached) return cached as Found;
    const [found] = await this.sql.rows<Found>(statement, values);
    if (found && before === this.changes) this.cache.set(key, found);
    return found;
  }
}
