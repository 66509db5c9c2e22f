import { Injectable } from '@nestjs/common';
import type { Notice } from '../../games/model/notices.js';
import { Committer } from '../../games/store/committer.js';
import { MemberStore } from '../../games/store/member.store.js';
import type { Caller } from '../../identity/caller.js';
import { OpenStreams } from '../../identity/open-streams.js';
import type { Feed } from '../../lib/feed.js';
import { Multimap } from '../../lib/multimap.js';
import { Bus } from '../../platform/database/bus.js';
import { Pacer } from '../../platform/pacer.js';
import type { NoticeDto } from './inbox.dto.js';
import { Mailbox } from './mailbox.js';
import { RecentNotices } from './recent-notices.js';

/** Brings notices to open streams. They are also read from the database, so none is lost. */
@Injectable()
export class NoticesService {
  private readonly mailboxes = new Multimap<Mailbox>();

  constructor(
    bus: Bus,
    committer: Committer,
    private readonly members: MemberStore,
    private readonly recent: RecentNotices,
    private readonly pacer: Pacer,
    private readonly streams: OpenStreams,
  ) {
    const news = bus.topic<Notice>('notice', (notice) => {
      for (const mailbox of this.mailboxes.get(notice.playerId)) mailbox.put(notice);
    });
    committer.on('committed', ({ notices }) => notices.forEach((notice) => news.publish(notice)));
    bus.onResync('check for missed notices', async () => {
      await this.catchUp(this.mailboxes.keys());
      await this.reconcile(this.mailboxes.keys());
    });
  }

  async follow(caller: Caller): Promise<Feed<NoticeDto>> {
    const mailbox = new Mailbox();
    this.streams.admit(caller, mailbox.feed);
    mailbox.feed.onClose(this.mailboxes.add(caller.playerId, mailbox));
    try {
      await this.pacer.load(caller, () => this.reconcile([caller.playerId]));
      return mailbox.feed;
    } catch (error) {
      mailbox.feed.close();
      throw error;
    }
  }

  private async catchUp(playerIds: readonly string[]): Promise<void> {
    if (playerIds.length === 0) return;
    const readAt = performance.now();
    for (const aged of await this.recent.of(playerIds)) {
      for (const mailbox of this.mailboxes.get(aged.notice.playerId)) mailbox.catchUp(aged, readAt);
    }
  }

  private async reconcile(playerIds: readonly string[]): Promise<void> {
    if (playerIds.length === 0) return;
    const readAt = performance.now();
    const waiting = new Multimap<Notice>();
    for (const notice of await this.members.waitingTurns(playerIds))
      waiting.add(notice.playerId, notice);
    for (const playerId of playerIds) {
      const own = [...waiting.get(playerId)];
      for (const mailbox of this.mailboxes.get(playerId)) mailbox.reconcile(own, readAt);
    }
  }
}
