import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull } from 'typeorm';
import { GameDoor } from '../games/access/game-door.js';
import { isHost } from '../games/access/roles.js';
import type { Caller } from '../identity/caller.js';
import { hashOf } from '../identity/token.entity.js';
import { MINUTE_MS } from '../lib/durations.js';
import { badCursor, Page, Pager } from '../platform/api/index.js';
import { Config } from '../platform/config.js';
import { ApiError, keyReused } from '../platform/errors.js';
import { isId } from '../platform/ids.js';
import { Pacer } from '../platform/pacer.js';
import { PersonalData } from '../platform/personal-data.js';
import { WallClock } from '../platform/wall-clock.js';
import { message } from '../platform/words/message.js';
import { Names } from '../players/names.js';
import type {
  DeleteMessageInput,
  MarkMessagesReadInput,
  MessageDto,
  MessagesQuery,
  SendMessageInput,
} from './chat.dto.js';
import { MessageStreams } from './message-streams.js';
import { messageView } from './message-views.js';
import { MessageRow } from './message.entity.js';
import { type MessagePlace, MessageStore } from './message.store.js';

const OWN_MESSAGES_AT_ONCE = 1000;
/** People may come and go at a waiting table, so a limit on each is not yet one on the game. */
const SHARES_IN_A_GAME = 20;

@Injectable()
export class ChatService {
  constructor(
    private readonly messages: MessageStore,
    private readonly streams: MessageStreams,
    private readonly door: GameDoor,
    private readonly names: Names,
    private readonly pager: Pager,
    private readonly pacer: Pacer,
    private readonly config: Config,
    private readonly clock: WallClock,
    personalData: PersonalData,
  ) {
    personalData.register({
      table: 'messages',
      columns: ['author_id'],
      // There may be too many to hold at once, so the export reads them from `writtenBy`.
      exported: [],
      erase: (authorId) => this.eraseAllBy(authorId),
      isPersonalWhen: 'NEW.text IS NOT NULL',
      onReset: 'keep',
    });
    personalData.register({
      table: 'read_marks',
      exported: async (playerId) => ({
        readMarks: (await messages.marksOf(playerId)).map(({ gameId, through }) => ({
          gameId,
          through,
        })),
      }),
      onReset: 'keep',
    });
  }

  async send(
    caller: Caller,
    { gameId, text, idempotencyKey }: SendMessageInput,
  ): Promise<MessageDto> {
    await this.door.open(caller, gameId, 'sendMessage');
    const own = { gameId, authorId: caller.playerId };
    const keyHash = idempotencyKey ? hashOf(idempotencyKey) : null;
    const row = await this.messages.writing(gameId, async (manager) => {
      const first = keyHash && (await manager.findOneBy(MessageRow, { ...own, keyHash }));
      if (first && first.text !== null && first.text !== text) throw keyReused();
      if (first) return first;
      const number = (await this.messages.lastNumber(gameId, manager)) + 1;
      const sent = {
        ...own,
        number,
        sentAt: this.clock.date(),
        text,
        removes: null,
        keyHash,
      };
      await this.requireRoom(sent, manager);
      await manager.insert(MessageRow, sent);
      return sent;
    });
    this.streams.announce(gameId);
    return messageView(row, this.names);
  }

  async page(caller: Caller, query: MessagesQuery): Promise<Page<MessageDto>> {
    await this.door.open(caller, query.gameId, 'messages');
    return this.pacer.load(caller, () => this.pageAsHeardBy(caller.playerId, query));
  }

  /** It checks no right. With no reader, it leaves nobody out. */
  async pageAsHeardBy(readerId: string | null, query: MessagesQuery): Promise<Page<MessageDto>> {
    const [{ gameId }, size] = [query, this.pager.sizeOf(query)];
    const after = query.after ?? 0;
    const rows = await this.messages.read({
      gameId,
      readerId,
      after,
      limit: size + 1,
      withRemovals: false,
    });
    return Page.of(rows, size, ({ number }) => number).map((row) => messageView(row, this.names));
  }

  async markRead(caller: Caller, { gameId, through }: MarkMessagesReadInput): Promise<void> {
    await this.door.open(caller, gameId, 'markMessagesRead');
    await this.messages.markRead(caller.playerId, gameId, through ?? null);
  }

  /** An author who has left the table may still take their words back. */
  async removeAs(caller: Caller, which: DeleteMessageInput): Promise<void> {
    const row = isId(which.gameId) ? await this.messages.find(which.gameId, which.number) : null;
    if (row?.authorId !== caller.playerId) {
      const { game } = await this.door.open(caller, which.gameId, 'deleteMessage');
      if (row && !isHost(game, caller.playerId))
        throw new ApiError('FORBIDDEN', message('talk.notYours'));
    }
    await this.remove(which);
  }

  /** It checks no right. */
  async remove({ gameId, number }: DeleteMessageInput): Promise<void> {
    if (!(await this.messages.find(gameId, number)))
      throw new ApiError('NOT_FOUND', message('talk.notFound'));
    await this.messages.remove(gameId, { number });
    this.streams.announce(gameId);
  }

  /** All that a player has said, in pages whose cursors are never an id. */
  async writtenBy(playerId: string, cursor: string | null): Promise<Page<MessageDto>> {
    const after = cursor === null ? null : placeAt(cursor);
    const rows = await this.messages.writtenBy(playerId, after, OWN_MESSAGES_AT_ONCE + 1);
    const page = Page.of(rows, OWN_MESSAGES_AT_ONCE, (it) => `${it.gameId}_${it.number}`);
    return page.map((row) => messageView(row, this.names));
  }

  private async eraseAllBy(authorId: string): Promise<void> {
    for (;;) {
      const [left] = await this.messages.writtenBy(authorId, null, 1);
      if (!left) break;
      await this.messages.remove(left.gameId, { authorId });
      this.streams.announce(left.gameId);
    }
  }

  /** What was removed still counts, or removing would lift both limits. */
  private async requireRoom(
    { gameId, authorId, number }: MessageRow,
    manager: EntityManager,
  ): Promise<void> {
    const { maxMessages, rateMessages, rateLimit } = this.config;
    const where = { gameId, authorId, removes: IsNull() };
    const [latest, count] = await manager.findAndCount(MessageRow, {
      where,
      order: { number: 'DESC' },
      take: rateMessages,
    });
    if (count >= maxMessages || number > maxMessages * SHARES_IN_A_GAME)
      throw new ApiError('LIMIT_REACHED', message('talk.full'));
    const freeAt = (latest[rateMessages - 1]?.sentAt.getTime() ?? 0) + MINUTE_MS;
    const retryAfter = Math.ceil((freeAt - this.clock.now()) / 1000);
    if (rateLimit && retryAfter > 0)
      throw new ApiError('RATE_LIMITED', message('rate.messages', { retryAfter }), {
        retryAfter,
      });
  }
}

function placeAt(cursor: string): MessagePlace {
  const [, gameId = '', number] = /^(.*)_(\d{1,9})$/.exec(cursor) ?? [];
  if (!isId(gameId)) throw badCursor();
  return { gameId, number: Number(number) };
}
