import type { Names } from '../players/names.js';
import type { MessageDto } from './chat.dto.js';
import type { MessageRow } from './message.entity.js';

export async function messageView(row: MessageRow, names: Names): Promise<MessageDto> {
  const { gameId, number, authorId: id, sentAt, text, removes } = row;
  const author = { id, name: (await names.one(id)).name };
  return { gameId, number, author, sentAt, text, removes };
}
