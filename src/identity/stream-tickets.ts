import { createHmac, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import type { Call } from '../platform/api/call.js';
import { Sql } from '../platform/database/sql.js';
import { ApiError } from '../platform/errors.js';
import { readEventId } from '../platform/http/event-id.js';
import { isId, sha256 } from '../platform/ids.js';
import { WallClock } from '../platform/wall-clock.js';
import { message } from '../platform/words/message.js';
import type { Identity } from './principal.js';
import { Principals } from './principals.js';
import { TokenRow } from './token.entity.js';
import type { TicketDto } from './tokens.dto.js';

const TICKET_MS = 60_000;
/** 132 bits. */
const SECRET_CHARACTERS = 22;

/**
 * Lets an `EventSource`, which sends no headers of its own, open a stream. A ticket is signed with
 * its token's hash, so it is stored nowhere and dies with the token.
 */
@Injectable()
export class StreamTickets {
  constructor(
    @InjectRepository(TokenRow) private readonly tokens: Repository<TokenRow>,
    private readonly principals: Principals,
    private readonly sql: Sql,
    private readonly clock: WallClock,
  ) {}

  async issue({ playerId, credential }: Identity): Promise<TicketDto> {
    const token = await this.tokens.findOneBy({ playerId: credential.ownerId, id: credential.id });
    if (!token) throw new ApiError('UNAUTHENTICATED', message('token.revoked'));
    const expiry = Math.min(this.clock.now() + TICKET_MS, token.expiresAt?.getTime() ?? Infinity);
    const actedId = playerId === credential.ownerId ? null : playerId;
    return { ticket: ticketOf(token, expiry, actedId), expiresAt: new Date(expiry) };
  }

  /**
   * An expired ticket is good only with the `resumeSecret` of the same URL. That travels in the
   * stream's event ids and comes back in `Last-Event-ID`, so a log of URLs never holds it.
   */
  async identify(
    ticket: string,
    { url = '', headers }: Call,
  ): Promise<Identity & { resumeSecret: string }> {
    const [playerId = '', id = '', expiry, ...rest] = ticket.split('.');
    const actedId = rest.length > 1 ? (rest[0] ?? null) : null;
    const token = isId(playerId) && isId(id) && (await this.tokens.findOneBy({ playerId, id }));
    if (!token || !isSame(ticket, ticketOf(token, Number(expiry), actedId))) throw refusal();
    const resumeSecret = signatureOf(token, `resume ${url}`).slice(0, SECRET_CHARACTERS);
    const resumes = isSame(readEventId(headers['last-event-id']).secret, resumeSecret);
    if (!resumes && Number(expiry) <= this.clock.now()) throw refusal();
    const owner = await this.principals.ofToken(token.hash);
    return { ...(actedId ? await this.actingAs(owner, actedId) : owner), resumeSecret };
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
function ticketOf(token: TokenRow, expiry: number, actedId: string | null): string {
  const claim = [token.playerId, token.id, expiry, ...(actedId ? [actedId] : [])].join('.');
  return `${claim}.${signatureOf(token, claim)}`;
}

function signatureOf({ hash }: TokenRow, text: string): string {
  return createHmac('sha256', hash).update(text).digest('base64url');
}

function refusal(): ApiError {
  return new ApiError('UNAUTHENTICATED', 'The ticket is wrong or has expired. Ask for another.');
}

function isSame(one: string, other: string): boolean {
  return timingSafeEqual(sha256(one), sha256(other));
}
