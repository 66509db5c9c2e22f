import { type Notice, topicOf } from '../../games/model/notices.js';
import { Feed } from '../../lib/feed.js';
import { unavailable } from '../../platform/errors.js';
import type { NoticeDto } from './inbox.dto.js';
import { type AgedNotice, NOTICE_KEPT_MS } from './recent-notices.js';

/** How far the clocks of two instances may differ, and so how wrong a notice's age may be. */
const CLOCK_SKEW_MS = 1000;

/** The notices for one open stream. Later news of a game replaces unread news on the same topic. */
export class Mailbox {
  readonly feed = new Feed<NoticeDto>(() => this.take());

  private readonly unread = new Map<string, Notice>();
  /** The last news of each game and topic that was announced, and when. */
  private readonly told = new Map<string, { notice: Notice; at: number }>();
  private readonly openedAt = performance.now();
  private isOpen = false;

  constructor(
    private readonly viewOf: (notice: Notice) => Promise<NoticeDto>,
    private readonly mostUnread: number,
  ) {}

  /** `latestAt` is a time at which the notice is known to have been the latest on its topic. */
  put(notice: Notice, latestAt = -Infinity): void {
    const key = keyOf(notice);
    const told = this.told.get(key);
    // An earlier version can only follow a later one if the database has gone back in time.
    const isOld = told && notice.version < told.notice.version && latestAt <= told.at;
    if (isOld || notice.version === told?.notice.version) return;
    this.told.set(key, { notice, at: performance.now() });
    this.unread.delete(key);
    this.unread.set(key, notice);
    if (this.unread.size > this.mostUnread)
      this.feed.close(unavailable('You fell behind. Connect again.'));
    this.feed.wake();
  }

  /** Announces those of the waiting turns that it has not yet. They were read at `readAt`. */
  reconcile(waiting: readonly Notice[], readAt: number): void {
    const stillWaiting = new Set(waiting.map(keyOf));
    for (const [key, { notice, at }] of this.told) {
      const canComeAgain =
        notice.type === 'your-turn'
          ? at >= readAt || stillWaiting.has(key)
          : at > readAt - NOTICE_KEPT_MS;
      if (!canComeAgain) this.told.delete(key);
    }
    // News that came while the first turns were being read goes behind them.
    const early = this.isOpen ? [] : [...this.unread];
    for (const [key] of early) this.unread.delete(key);
    for (const notice of waiting) this.put(notice, readAt);
    for (const [key, notice] of early) if (!this.unread.has(key)) this.unread.set(key, notice);
    this.isOpen = true;
  }

  /** In place of `reconcile`, where turns are caught up on as all other news is. */
  forgetOld(readAt: number): void {
    for (const [key, { at }] of this.told) if (at <= readAt - NOTICE_KEPT_MS) this.told.delete(key);
  }

  /** Announces other news, read at `readAt`, unless it came before the stream opened. */
  catchUp({ notice, age }: AgedNotice, readAt: number): void {
    if (readAt - age >= this.openedAt) this.put(notice, readAt - age - CLOCK_SKEW_MS);
  }

  private take(): Promise<NoticeDto> | 'wait' {
    const [oldest] = this.unread;
    if (!oldest) return 'wait';
    this.unread.delete(oldest[0]);
    return this.viewOf(oldest[1]);
  }
}

function keyOf(notice: Notice): string {
  return `${notice.gameId} ${topicOf(notice)}`;
}
