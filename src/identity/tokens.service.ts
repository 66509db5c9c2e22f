import { createHmac, hash, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LRUCache } from 'lru-cache';
import { type EntityManager, Repository } from 'typeorm';
import { Bus, type Topic } from '../platform/database/bus.js';
import { Sql } from '../platform/database/sql.js';
import { ApiError } from '../platform/errors.js';
import { isId, newId, newSecret } from '../platform/ids.js';
import type { Caller } from './caller.js';
import { OpenStreams } from './open-streams.js';
import { TokenRow } from './token.entity.js';
import type { TicketDto, TokenDto } from './tokens.dto.js';

const TICKET_MS = 60_000;
/** How long a revoked token can outlive the loss of the news that it was revoked. */
const CACHE_MS = 5000;

export type Identity = Pick<Caller, 'playerId' | 'tokenId'>;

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

  async issue(playerId: string, label: string | null, manager: EntityManager): Promise<string> {
    const token = `mbl_${newSecret(32)}`;
    const row = { id: newId(), playerId, hash: hashOf(token), label, createdAt: new Date() };
    await manager.insert(TokenRow, row);
    return token;
  }

  async identify(authorization: string): Promise<Identity> {
    const token = /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
    if (!token) throw new ApiError('UNAUTHENTICATED', 'Send the token as "Bearer <token>".');
    const tokenHash = hashOf(token);
    const identity = this.known.get(tokenHash) ?? (await this.lookUp(tokenHash));
    if (!identity) throw new ApiError('UNAUTHENTICATED', 'The token is unknown or was revoked.');
    return identity;
  }

  /** A ticket is signed with its token's hash, so it is stored nowhere and dies with the token. */
  async issueTicket({ playerId, tokenId }: Identity): Promise<TicketDto> {
    const token = await this.tokens.findOneBy({ playerId, id: tokenId });
    if (!token) throw new ApiError('UNAUTHENTICATED', 'The token was revoked.');
    const expiry = Date.now() + TICKET_MS;
    return { ticket: ticketOf(token, expiry), expiresAt: new Date(expiry) };
  }

  async identifyTicket(ticket: string): Promise<Identity> {
    const [playerId = '', id = '', expiry] = ticket.split('.');
    const isLive = isId(playerId) && isId(id) && Number(expiry) > Date.now();
    const token = isLive && (await this.tokens.findOneBy({ playerId, id }));
    if (!token || !isSame(ticket, ticketOf(token, Number(expiry)))) {
      throw new ApiError('UNAUTHENTICATED', 'The ticket is wrong or has expired. Ask for another.');
    }
    return { playerId, tokenId: id };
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

function hashOf(token: string): string {
  return hash('sha256', token);
}

function ticketOf({ playerId, id, hash: key }: TokenRow, expiry: number): string {
  const claim = `${playerId}.${id}.${expiry}`;
  return `${claim}.${createHmac('sha256', key).update(claim).digest('base64url')}`;
}

function isSame(one: string, other: string): boolean {
  return timingSafeEqual(hash('sha256', one, 'buffer'), hash('sha256', other, 'buffer'));
}
