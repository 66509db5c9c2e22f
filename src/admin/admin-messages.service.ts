import { Injectable } from '@nestjs/common';
import { AuditLog } from '../audit/audit-log.js';
import type { DeleteMessageInput, MessageDto, MessagesQuery } from '../chat/chat.dto.js';
import { ChatService } from '../chat/chat.service.js';
import { GameDoor } from '../games/access/game-door.js';
import { OPERATOR } from '../identity/principal.js';
import type { Page } from '../platform/api/index.js';

/** Any table's talk, as the operator moderates it. */
@Injectable()
export class AdminMessagesService {
  constructor(
    private readonly chat: ChatService,
    private readonly door: GameDoor,
    private readonly audit: AuditLog,
  ) {}

  async page(query: MessagesQuery): Promise<Page<MessageDto>> {
    await this.door.open(OPERATOR, query.gameId, 'adminMessages');
    return this.chat.pageAsHeardBy(null, query);
  }

  async remove(input: DeleteMessageInput): Promise<void> {
    const { game } = await this.door.open(OPERATOR, input.gameId, 'adminDeleteMessage');
    await this.audit.record('message-removed', game.id, { number: input.number }, () =>
      this.chat.remove(input),
    );
  }
}
