import { Endpoint, Endpoints, Input, type Page, PageQuery, Pager } from '../platform/api/index.js';
import { ApiError } from '../platform/errors.js';
import { message } from '../platform/words/message.js';
import { type Caller, Who } from './caller.js';
import { StreamTickets } from './stream-tickets.js';
import { RevokeTokenInput, TicketDto, type TokenDto, TokenPage } from './tokens.dto.js';
import { TokensService } from './tokens.service.js';

@Endpoints('Players')
export class TokensEndpoints {
  constructor(
    private readonly tokens: TokensService,
    private readonly tickets: StreamTickets,
    private readonly pager: Pager,
  ) {}

  @Endpoint({
    name: 'myTokens',
    route: 'GET /v1/me/tokens',
    summary: 'List my tokens',
    description: 'Oldest first. The tokens themselves are not stored, so they cannot be shown.',
    access: 'player',
    needsLastingToken: true,
    input: PageQuery,
    output: TokenPage,
  })
  async list(@Who() caller: Caller, @Input() query: PageQuery): Promise<Page<TokenDto>> {
    const tokens = await this.tokens.list(caller.playerId, caller.credential.id);
    return this.pager.slice(tokens, query, ({ id }) => id);
  }

  @Endpoint({
    name: 'revokeToken',
    route: 'DELETE /v1/me/tokens/{id}',
    summary: 'Revoke a token',
    description:
      'Its tickets stop working and its open streams close. Revoke the current one to sign out.',
    access: 'player',
    needsLastingToken: true,
    input: RevokeTokenInput,
  })
  async revoke(@Who() caller: Caller, @Input() input: RevokeTokenInput): Promise<true> {
    const count = await this.tokens.revoke(caller.playerId, (id) => id === input.id);
    if (count === 0) throw new ApiError('NOT_FOUND', message('token.notFound'));
    return true;
  }

  @Endpoint({
    name: 'revokeOtherTokens',
    route: 'DELETE /v1/me/tokens',
    summary: 'Revoke all my other tokens',
    description: 'Signs out every device but this one.',
    access: 'player',
    needsLastingToken: true,
  })
  async revokeOthers(@Who() caller: Caller): Promise<true> {
    await this.tokens.revoke(caller.playerId, (id) => id !== caller.credential.id);
    return true;
  }

  @Endpoint({
    name: 'createTicket',
    route: 'POST /v1/tickets',
    summary: 'Get a ticket for streams',
    description:
      'For `EventSource`, which sends no headers. It opens streams for one minute. After that it only resumes one, at the same URL and with the `Last-Event-ID` that the stream gave, which ends in `~` and a secret.',
    access: 'host',
    rate: 'read',
    output: TicketDto,
    creates: true,
  })
  ticket(@Who() caller: Caller): Promise<TicketDto> {
    return this.tickets.issue(caller);
  }
}
