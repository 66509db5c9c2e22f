import { AuditLog } from '../audit/audit-log.js';
import {
  DeleteMessageInput,
  type MessageDto,
  MessagePage,
  MessagesQuery,
} from '../chat/chat.dto.js';
import { ChatService } from '../chat/chat.service.js';
import { GameStore } from '../games/store/game.store.js';
import { Endpoint, Endpoints, Input, type Page } from '../platform/api/index.js';

@Endpoints('Admin')
export class AdminMessagesEndpoints {
  constructor(
    private readonly chat: ChatService,
    private readonly games: GameStore,
    private readonly audit: AuditLog,
  ) {}

  @Endpoint({
    name: 'adminMessages',
    route: 'GET /v1/admin/games/{id}/messages',
    summary: 'Read any table’s talk',
    description: 'Oldest first, without what was removed.',
    access: 'operator',
    input: MessagesQuery,
    output: MessagePage,
  })
  async page(@Input() query: MessagesQuery): Promise<Page<MessageDto>> {
    await this.games.current(query.gameId);
    return this.chat.pageAsHeardBy(null, query);
  }

  @Endpoint({
    name: 'adminDeleteMessage',
    route: 'DELETE /v1/admin/games/{id}/messages/{number}',
    summary: 'Remove any message',
    description: 'Its text is erased, and the audit log keeps only its number.',
    access: 'operator',
    input: DeleteMessageInput,
  })
  async remove(@Input() input: DeleteMessageInput): Promise<true> {
    const { id } = await this.games.current(input.gameId);
    await this.audit.record('message-removed', id, { number: input.number }, () =>
      this.chat.remove(input),
    );
    return true;
  }
}
