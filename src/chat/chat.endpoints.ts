import { GAME_ID_EXAMPLE } from '../games/views/game.dto.js';
import { type Caller, Who } from '../identity/caller.js';
import type { Feed } from '../lib/feed.js';
import { Endpoint, Endpoints, Input, type Page } from '../platform/api/index.js';
import { PLAYER_ID_EXAMPLE } from '../players/players.dto.js';
import {
  DeleteMessageInput,
  MarkMessagesReadInput,
  MessageDto,
  MessagePage,
  MessagesQuery,
  MessageStreamQuery,
  SendMessageInput,
} from './chat.dto.js';
import { ChatService } from './chat.service.js';
import { MessageStreams } from './message-streams.js';

const EXAMPLE = {
  gameId: GAME_ID_EXAMPLE,
  number: 1,
  author: { id: PLAYER_ID_EXAMPLE, name: 'North' },
  sentAt: '2026-01-01T12:00:00.000Z',
  text: 'Well played!',
  removes: null,
  unread: false,
};

@Endpoints('Table talk')
export class ChatEndpoints {
  constructor(
    private readonly chat: ChatService,
    private readonly streams: MessageStreams,
  ) {}

  @Endpoint({
    name: 'sendMessage',
    route: 'POST /v1/games/{id}/messages',
    summary: 'Say something at a table',
    description: 'For its players and its host, before, during and after the game.',
    access: 'host',
    input: SendMessageInput,
    output: MessageDto,
    creates: true,
    errors: ['FORBIDDEN', 'LIMIT_REACHED', 'IDEMPOTENCY_KEY_REUSED'],
  })
  send(@Who() caller: Caller, @Input() input: SendMessageInput): Promise<MessageDto> {
    return this.chat.send(caller, input);
  }

  @Endpoint({
    name: 'messages',
    route: 'GET /v1/games/{id}/messages',
    summary: 'Read a table’s talk',
    description: 'Oldest first, without what was removed or said by those whom I have blocked.',
    access: 'host',
    input: MessagesQuery,
    output: MessagePage,
    errors: ['FORBIDDEN'],
  })
  page(@Who() caller: Caller, @Input() query: MessagesQuery): Promise<Page<MessageDto>> {
    return this.chat.page(caller, query);
  }

  @Endpoint({
    name: 'messageEvents',
    route: 'GET /v1/games/{id}/messages/stream',
    kind: 'subscription',
    eventId: 'number',
    summary: 'Follow a table’s talk',
    description:
      'First the messages and removals that you lack, then each new one, with no gap and no repeat. It never ends by itself. Over REST these are server-sent events whose `id` is the number.',
    access: 'host',
    input: MessageStreamQuery,
    output: MessageDto,
    media: { type: 'text/event-stream', example: `id: 1\ndata: ${JSON.stringify(EXAMPLE)}\n\n` },
    errors: ['FORBIDDEN', 'TOO_MANY_STREAMS'],
  })
  follow(@Who() caller: Caller, @Input() query: MessageStreamQuery): Promise<Feed<MessageDto>> {
    return this.streams.follow(caller, query);
  }

  @Endpoint({
    name: 'markMessagesRead',
    route: 'POST /v1/games/{id}/messages/read',
    summary: 'Mark a table’s talk as read',
    description:
      'It clears their `unread`, and lowers `unreadMessages` in the list of my games. Nobody else can tell.',
    access: 'host',
    input: MarkMessagesReadInput,
    errors: ['FORBIDDEN'],
  })
  async markRead(@Who() caller: Caller, @Input() input: MarkMessagesReadInput): Promise<true> {
    await this.chat.markRead(caller, input);
    return true;
  }

  @Endpoint({
    name: 'deleteMessage',
    route: 'DELETE /v1/games/{id}/messages/{number}',
    summary: 'Remove a message',
    description: 'For its author and the host. Its text is erased.',
    access: 'host',
    input: DeleteMessageInput,
    errors: ['FORBIDDEN'],
  })
  async remove(@Who() caller: Caller, @Input() input: DeleteMessageInput): Promise<true> {
    await this.chat.removeAs(caller, input);
    return true;
  }
}
