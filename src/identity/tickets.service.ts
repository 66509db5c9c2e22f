import { createHmac, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { ApiError } from '../platform/errors.js';
import { isId, sha256 } from '../platform/ids.js';
import type { Identity } from './caller.js';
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
  ) {}

  async issue({ playerId, tokenId }: Identity): Promise<TicketDto> {
    const token = await this.tokens.findOneBy({ playerId, id: tokenId });
    if (!token) throw new ApiError('UNAUTHENTICATED', 'The token was revoked.');
    const expiry = Date.now() + TICKET_MS;
    return { ticket: ticketOf(token, expiry), expiresAt: new Date(expiry) };
  }

  /** Once it has expired, a ticket is good only in a URL whose stream it has opened before. */
  async identify(ticket: string, url: string): Promise<Identity> {
    const [playerId = '', id = '', expiry] = ticket.split('.');
    const token = isId(playerId) && isId(id) && (await this.tokens.findOneBy({ playerId, id }));
    const isGenuine = token && isSame(ticket, ticketOf(token, Number(expiry)));
    const ticketUrlHash = sha256(url).toString('hex');
    if (isGenuine && (Number(expiry) > Date.now() || (await this.resumable.has(ticketUrlHash))))
      return { playerId, tokenId: id, ticketUrlHash };
    throw new ApiError('UNAUTHENTICATED', 'The ticket is wrong or has expired. Ask for another.');
  }
}

function ticketOf({ playerId, id, hash: key }: TokenRow, expiry: number): string {
  const claim = `${playerId}.${id}.${expiry}`;
  return `${claim}.${createHmac('sha256', key).update(claim).digest('base64url')}`;
}

function isSame(one: string, other: string): boolean {
  return timingSafeEqual(sha256(one), sha256(other));
}
