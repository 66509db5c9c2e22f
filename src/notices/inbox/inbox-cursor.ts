import type { Place } from '../../games/store/member.store.js';
import { badCursor } from '../../platform/api/index.js';
import { isId } from '../../platform/ids.js';

export interface InboxCursor extends Place {
  readonly hasEnded: boolean;
  /**
   * In a list by date, when the game ended. In a list of open and ended games, from when games are
   * listed as if they were still open.
   */
  readonly time: Date | null;
}

/** Only a game that is listed as open has a deadline, or null for none. */
export function makeCursor({ id, deadline }: Partial<Place>, time: Date | null): string {
  const rank = deadline === undefined ? 'ended' : (deadline?.getTime() ?? 'open');
  return [rank, id, ...(time ? [time.getTime()] : [])].join('_');
}

export function parseCursor(cursor: string): InboxCursor {
  const [, rank, id = '', time] =
    /^(ended|open|\d{1,14})_([^_]*)(?:_(\d{1,15}))?$/.exec(cursor) ?? [];
  if (!isId(id)) throw badCursor();
  const deadline = rank === 'ended' || rank === 'open' ? null : new Date(Number(rank));
  return { id, deadline, hasEnded: rank === 'ended', time: time ? new Date(Number(time)) : null };
}
