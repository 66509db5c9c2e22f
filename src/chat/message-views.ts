import type { Names } from '../players/names.js';
import type { MessageDto } from './chat.dto.js';
import type { HeardMessage } from './message.store.js';

export async function messageView(row: HeardMessage, names: Names): Promise<MessageDto> {
  const { gameId, number, authorId: id, sentAt, text, removes, unread = false } = row;
  const author = await names.player(id);
  return { gameId, number, author, sentAt, text, removes, unread };
}
