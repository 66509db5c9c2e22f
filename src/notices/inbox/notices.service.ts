import { Injectable } from '@nestjs/common';
import { type Notice, waitingTurnsOf } from '../../games/model/notices.js';
import { Committer } from '../../games/store/committer.js';
import { MemberStore } from '../../games/store/member.store.js';
import { isReadable, type ListedGame } from '../../games/store/stored-game.js';
import { ViewsService } from '../../games/views/views.service.js';
import type { Caller } from '../../identity/caller.js';
import { OpenStreams } from '../../identity/open-streams.js';
import type { Feed } from '../../lib/feed.js';
import { Multimap } from '../../lib/multimap.js';
import { Bus } from '../../platform/database/bus.js';
import { Pacer } from '../../platform/pacer.js';
import { wordsIn } from '../../platform/words/catalogues.js';
import type { NoticeDto } from './inbox.dto.js';
import { Mailbox } from './mailbox.js';
import { NoticeViews } from './notice-views.js';
import { RecentNotices } from './recent-notices.js';

const MOST_UNREAD = 5000;
/** Room for each of an application's games to wait for every seat. */
const UNREAD_FOR_A_GAME = 8;
const GAMES_AT_ONCE = 200;

/** Brings notices to open streams. They are also read from the database, so none is lost. */
@Injectable()
export class NoticesService {
  private readonly mailboxes = new Multimap<Mailbox>();
  /** Those of them that are applications'. */
  private readonly ofApplications = new Multimap<Mailbox>();

  constructor(
    bus: Bus,
    committer: Committer,
    private readonly members: MemberStore,
    private readonly recent: RecentNotices,
    private readonly pacer: Pacer,
    private readonly streams: OpenStreams,
    private readonly views: NoticeViews,
    private readonly games: ViewsService,
  ) {
    const news = bus.topic<Notice>('notice', (notice) => {
      for (const mailbox of this.mailboxes.get(notice.playerId)) mailbox.put(notice);
    });
    committer.on('committed', ({ notices }) => notices.forEach((notice) => news.publish(notice)));
    bus.onResync('check for missed notices', async () => {
      const [readAt, applications] = [performance.now(), new Set(this.ofApplications.keys())];
      await this.catchUp(this.mailboxes.keys());
      for (const id of applications)
        for (const mailbox of this.ofApplications.get(id)) mailbox.forgetOld(readAt);
      await this.reconcile(this.mailboxes.keys().filter((id) => !applications.has(id)));
    });
  }

  async follow(caller: Caller): Promise<Feed<NoticeDto>> {
    const application = caller.kind === 'application' ? caller.application : null;
    const most = MOST_UNREAD + UNREAD_FOR_A_GAME * (application?.limits.maxOpenGames ?? 0);
    const mailbox = new Mailbox((notice) => this.views.of(notice, wordsIn(caller.language)), most);
    this.streams.admit(caller, mailbox.feed);
    mailbox.feed.onClose(this.mailboxes.add(caller.playerId, mailbox));
    if (application) mailbox.feed.onClose(this.ofApplications.add(application.id, mailbox));
    try {
      if (application) mailbox.reconcile(await this.turnsInGamesOf(caller), -Infinity);
      else await this.pacer.load(caller, () => this.reconcile([caller.playerId]));
      return mailbox.feed;
    } catch (error) {
      mailbox.feed.close();
      throw error;
    }
  }

  /** Every turn that waits in an application's games, read a page at a time. */
  private async turnsInGamesOf(key: Caller): Promise<Notice[]> {
    const { playerId } = key;
    const filter = { playerId, statuses: ['playing'] as const, limit: GAMES_AT_ONCE };
    const turns: Notice[] = [];
    let before: string | null = null;
    do {
      const games: ListedGame[] = await this.pacer.load(key, () =>
        this.members.newest(filter, before),
      );
      await this.games.chargeFor(key, games.length);
      for (const { id, state } of games.filter(isReadable))
        turns.push(...waitingTurnsOf(id, state).map((it) => ({ ...it, playerId })));
      before = games[GAMES_AT_ONCE - 1]?.id ?? null;
    } while (before);
    return turns;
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
