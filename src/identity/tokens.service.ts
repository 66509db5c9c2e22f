import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LRUCache } from 'lru-cache';
import { Repository } from 'typeorm';
import { Bus, type Topic } from '../platform/database/bus.js';
import { Sql } from '../platform/database/sql.js';
import { ApiError } from '../platform/errors.js';
import type { Identity } from './caller.js';
import { OpenStreams } from './open-streams.js';
import { hashOf, TokenRow } from './token.entity.js';
import type { TokenDto } from './tokens.dto.js';

/** How long a revoked token can outlive the loss of the news that it was revoked. */
const CACHE_MS = 5000;

@Injectable()
export class TokensService {
  private readonly revoked: Topic<Pick<TokenRow, 'id' | 'hash'>>;
  private readonly known = new LRUCache<string, Identity>({ max: 50_000, ttl: CACHE_MS });
  private revocations = 0;

  constructor(
    @InjectRepository(TokenRow) private readonly tokens: Repository<TokenRow>,
    bus: Bus,
    private readonly sql: Sql,
    private readonly streams: OpenStreams,
  ) {
    this.revoked = bus.topic('revoked', ({ id, hash }) => this.forget(id, hash));
    bus.onResync('check the tokens of open streams', () => this.closeOrphanedStreams());
  }

  async identify(authorization: string): Promise<Identity> {
    const token = /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
    if (!token) throw new ApiError('UNAUTHENTICATED', 'Send the token as "Bearer <token>".');
    const tokenHash = hashOf(token);
    const identity = this.known.get(tokenHash) ?? (await this.lookUp(tokenHash));
    if (!identity) throw new ApiError('UNAUTHENTICATED', 'The token is unknown or was revoked.');
    return identity;
  }

  async list({ playerId, tokenId }: Identity): Promise<TokenDto[]> {
    const rows = await this.tokens.find({ where: { playerId }, order: { id: 'ASC' } });
    return rows.map(({ id, label, createdAt }) => ({
      id,
      label,
      current: id === tokenId,
      createdAt,
    }));
  }

  /** Revokes those of a player's tokens that `isDoomed` picks, and gives their number. */
  async revoke(playerId: string, isDoomed: (tokenId: string) => boolean): Promise<number> {
    const doomed = (await this.tokens.findBy({ playerId })).filter(({ id }) => isDoomed(id));
    for (const token of doomed) {
      await this.tokens.delete({ playerId, id: token.id });
      this.revoked.publish({ id: token.id, hash: token.hash });
    }
    return doomed.length;
  }

  private async lookUp(tokenHash: string): Promise<Identity | undefined> {
    const before = this.revocations;
    const [identity] = await this.sql.rows<Identity>(
      {
        name: 'token',
        text: 'SELECT player_id AS "playerId", id AS "tokenId" FROM tokens WHERE hash = $1',
      },
      [tokenHash],
    );
    if (identity && before === this.revocations) this.known.set(tokenHash, identity);
    return identity;
  }

  private forget(tokenId: string, tokenHash: string): void {
    this.revocations++;
    this.known.delete(tokenHash);
    this.streams.closeAllOf(tokenId);
  }

  private async closeOrphanedStreams(): Promise<void> {
    const open = this.streams.identities();
    if (open.length === 0) return;
    const gone = await this.sql.rows<{ id: string }>(
      `SELECT id FROM unnest($1::uuid[], $2::uuid[]) AS open (player_id, id)
       WHERE NOT EXISTS (SELECT FROM tokens WHERE (player_id, id) = (open.player_id, open.id))`,
      [open.map((it) => it.playerId), open.map((it) => it.tokenId)],
    );
    for (const { id } of gone) this.streams.closeAllOf(id);
  }
}
