import { createHmac, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { Sql } from '../platform/database/sql.js';
import { ApiError } from '../platform/errors.js';
import { isId, sha256 } from '../platform/ids.js';
import { WallClock } from '../platform/wall-clock.js';
import type { Identity } from './principal.js';
import { Principals } from './principals.js';
import { ResumableStreams } from './resumable-streams.js';
import { TokenRow } from './token.entity.js';
import type { TicketDto } from './tokens.dto.js';

const TICKET_MS = 60_000;

/** A ticket is signed with its token's hash, so it is stored nowhere and dies with the token. */
@Injectable()
export class TicketsService {
  constructor(
    @InjectRepository(TokenRow) private readonly tokens: Repository<TokenRow>,
    private readonly resumable: ResumableStreams,
    private readonly principals: Principals,
    private readonly sql: Sql,
    private readonly clock: WallClock,
  ) {}

  async issue({ playerId, credential }: Identity): Promise<TicketDto> {
    const token = await this.tokens.findOneBy({ playerId: credential.ownerId, id: credential.id });
    if (!token) throw new ApiError('UNAUTHENTICATED', 'The token was revoked.');
    const expiry = Math.min(this.clock.now() + TICKET_MS, token.expiresAt?.getTime() ?? Infinity);
    const actedId = playerId === credential.ownerId ? null : playerId;
    return { ticket: ticketOf(token, expiry, actedId), expiresAt: new Date(expiry) };
  }

  /** Once it has expired, a ticket is good only in a URL whose stream it has opened before. */
  async identify(ticket: string, url: string): Promise<Identity & { ticketUrlHash: string }> {
    const [playerId = '', id = '', expiry, ...rest] = ticket.split('.');
    const actedId = rest.length > 1 ? (rest[0] ?? null) : null;
    const token = isId(playerId) && isId(id) && (await this.tokens.findOneBy({ playerId, id }));
    const isGenuine = token && isSame(ticket, ticketOf(token, Number(expiry), actedId));
    const ticketUrlHash = sha256(url).toString('hex');
    if (
      !isGenuine ||
      !(Number(expiry) > this.clock.now() || (await this.resumable.has(ticketUrlHash)))
    )
      throw new ApiError('UNAUTHENTICATED', 'The ticket is wrong or has expired. Ask for another.');
    const owner = await this.principals.ofToken(token.hash);
    return { ...(actedId ? await this.actingAs(owner, actedId) : owner), ticketUrlHash };
  }

  private async actingAs(key: Identity, playerId: string): Promise<Identity> {
    const [player] = await this.sql.rows<{ externalId: string | null }>(
      'SELECT external_id AS "externalId" FROM players WHERE id = $1',
      [playerId],
    );
    return this.principals.actingAs(key, player?.externalId ?? '');
  }
}

/** `actedId` is the player that a key acted as, so that their ticket is never the key's own. */
function ticketOf(
  { playerId, id, hash: key }: TokenRow,
  expiry: number,
  actedId: string | null,
): string {
  const claim = [playerId, id, expiry, ...(actedId ? [actedId] : [])].join('.');
  return `${claim}.${createHmac('sha256', key).update(claim).digest('base64url')}`;
}

function isSame(one: string, other: string): boolean {
  return timingSafeEqual(sha256(one), sha256(other));
}
