import {
  DeleteMessageInput,
  type MessageDto,
  MessagePage,
  MessagesQuery,
} from '../chat/chat.dto.js';
import { Endpoint, Endpoints, Input, type Page } from '../platform/api/index.js';
import { AdminMessagesService } from './admin-messages.service.js';

@Endpoints('Admin')
export class AdminMessagesEndpoints {
  constructor(private readonly messages: AdminMessagesService) {}

  @Endpoint({
    name: 'adminMessages',
    route: 'GET /v1/admin/games/{id}/messages',
    summary: 'Read any table’s talk',
    description: 'Oldest first, without what was removed.',
    access: 'operator',
    input: MessagesQuery,
    output: MessagePage,
  })
  page(@Input() query: MessagesQuery): Promise<Page<MessageDto>> {
    return this.messages.page(query);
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
    await this.messages.remove(input);
    return true;
  }
}
