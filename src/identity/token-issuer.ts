import { createHmac } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type EntityManager, Repository } from 'typeorm';
import { brokenUnique } from '../platform/database/failures.js';
import { ApiError, keyReused } from '../platform/errors.js';
import { newId, newSecret } from '../platform/ids.js';
import { WallClock } from '../platform/wall-clock.js';
import { hashOf, PREFIXES, TokenRow } from './token.entity.js';

/** A key that can fetch a token is as good as one, so it does not last. */
const KEY_MS = 60 * 60_000;
/** Random hexadecimal digits are fewer than this once in many millions of keys. */
const FEWEST_DISTINCT_DIGITS = 8;

export interface TokenRequest {
  /** The operation and its input, which a repeat must match. It is not stored. */
  readonly asked: readonly (string | null)[];
  readonly idempotencyKey?: string | null;
  readonly label: string | null;
  /** By default, that of a player's token. */
  readonly prefix?: string;
}

export interface IssuedToken {
  readonly playerId: string;
  readonly token: string;
  readonly repeatable: boolean;
}

/** Gives the token's player, and makes it if need be, in the token's own transaction. */
type Owner = (manager: EntityManager) => Promise<string>;

/**
 * Makes tokens, and gives a repeated request its first one. That token is derived from the key and
 * a stored salt, so neither the key nor the database is enough to make it.
 */
@Injectable()
export class TokenIssuer {
  constructor(
    @InjectRepository(TokenRow) private readonly tokens: Repository<TokenRow>,
    private readonly clock: WallClock,
  ) {}

  async issue(request: TokenRequest, owner: Owner): Promise<IssuedToken> {
    const key = request.idempotencyKey;
    if (!key || !isUnguessable(key)) return this.make(request, null, owner);
    try {
      return await this.make(request, key, owner);
    } catch (error) {
      const mayBeRepeat = error instanceof ApiError || brokenUnique(error);
      const first = mayBeRepeat && (await this.tokens.findOneBy({ keyHash: hashOf(key) }));
      if (first) return again(first, request, key, this.clock.now());
      throw error;
    }
  }

  async issueShortLived(playerId: string, expiresAt: Date): Promise<string> {
    const token = PREFIXES.shortLived + newSecret(32);
    const row = {
      id: newId(),
      playerId,
      hash: hashOf(token),
      createdAt: this.clock.date(),
      expiresAt,
    };
    await this.tokens.insert(row);
    return token;
  }

  private make(request: TokenRequest, key: string | null, owner: Owner): Promise<IssuedToken> {
    const secret = newSecret(32);
    const token = key ? derivedToken(key, secret, request) : prefixOf(request) + secret;
    return this.tokens.manager.transaction(async (manager) => {
      const playerId = await owner(manager);
      await manager.insert(TokenRow, {
        id: newId(),
        playerId,
        hash: hashOf(token),
        label: request.label,
        createdAt: this.clock.date(),
        ...(key && { keyHash: hashOf(key), keySalt: secret }),
      });
      return { playerId, token, repeatable: key !== null };
    });
  }
}

/** Nobody has signed in yet, so all callers share one space of keys, where `1` would collide. */
function isUnguessable(key: string): boolean {
  const [digits] = /[0-9a-f]{32,}/.exec(key.toLowerCase().replaceAll('-', '')) ?? [];
  return new Set(digits).size >= FEWEST_DISTINCT_DIGITS;
}

function again(first: TokenRow, request: TokenRequest, key: string, now: number): IssuedToken {
  if (first.createdAt.getTime() + KEY_MS < now) {
    throw new ApiError('IDEMPOTENCY_KEY_REUSED', 'This key was first sent over an hour ago.');
  }
  const token = derivedToken(key, first.keySalt ?? '', request);
  if (hashOf(token) !== first.hash) throw keyReused();
  return { playerId: first.playerId, token, repeatable: true };
}

function prefixOf({ prefix = PREFIXES.token }: TokenRequest): string {
  return prefix;
}

function derivedToken(key: string, salt: string, request: TokenRequest): string {
  const signed = JSON.stringify([salt, request.asked]);
  return prefixOf(request) + createHmac('sha256', key).update(signed).digest('base64url');
}
