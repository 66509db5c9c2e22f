import type { Notice } from '../../games/model/notices.js';
import { Feed } from '../../lib/feed.js';
import { unavailable } from '../../platform/errors.js';
import { type NoticeDto, noticeView } from './inbox.dto.js';

const MOST_UNREAD = 5000;

/** The notices for one open stream. Later news of a game replaces unread news of the same type. */
export class Mailbox {
  readonly feed = new Feed<NoticeDto>(() => this.take());

  private readonly unread = new Map<string, Notice>();
  /** For each game, the last turn that was announced, and when. */
  private readonly told = new Map<string, { version: number; at: number }>();
  private isOpen = false;

  put(notice: Notice): void {
    if (notice.type === 'your-turn') {
      if (notice.version <= (this.told.get(notice.gameId)?.version ?? 0)) return;
      this.told.set(notice.gameId, { version: notice.version, at: performance.now() });
    }
    const key = `${notice.gameId} ${notice.type}`;
    this.unread.delete(key);
    this.unread.set(key, notice);
    if (this.unread.size > MOST_UNREAD)
      this.feed.close(unavailable('You fell behind. Connect again.'));
    this.feed.wake();
  }

  /** Announces those of the waiting turns that it has not yet. They were read at `readAt`. */
  reconcile(waiting: readonly Notice[], readAt: number): void {
    const games = new Set(waiting.map(({ gameId }) => gameId));
    for (const [gameId, { at }] of this.told) {
      if (at < readAt && !games.has(gameId)) this.told.delete(gameId);
    }
    // News that came while the first turns were being read goes behind them.
    const early = this.isOpen ? [] : [...this.unread];
    for (const [key] of early) this.unread.delete(key);
    for (const notice of waiting) this.put(notice);
    for (const [key, notice] of early) if (!this.unread.has(key)) this.unread.set(key, notice);
    this.isOpen = true;
  }

  private take(): NoticeDto | 'wait' {
    const [oldest] = this.unread;
    if (!oldest) return 'wait';
    this.unread.delete(oldest[0]);
    return noticeView(oldest[1]);
  }
}
