import { Injectable } from '@nestjs/common';
import { AuditLog } from '../audit/audit-log.js';
import type { DeleteMessageInput, MessageDto, MessagesQuery } from '../chat/chat.dto.js';
import { ChatService } from '../chat/chat.service.js';
import { GameStore } from '../games/store/game.store.js';
import type { Page } from '../platform/api/index.js';

/** Any table's talk, as the operator moderates it. */
@Injectable()
export class AdminMessagesService {
  constructor(
    private readonly chat: ChatService,
    private readonly games: GameStore,
    private readonly audit: AuditLog,
  ) {}

  async page(query: MessagesQuery): Promise<Page<MessageDto>> {
    await this.games.current(query.gameId);
    return this.chat.pageAsHeardBy(null, query);
  }

  async remove(input: DeleteMessageInput): Promise<void> {
    const { id } = await this.games.current(input.gameId);
    await this.audit.record('message-removed', id, { number: input.number }, () =>
      this.chat.remove(input),
    );
  }
}
