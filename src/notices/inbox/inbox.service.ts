import { Injectable } from '@nestjs/common';
import { MessageStore } from '../../chat/message.store.js';
import { searchOf } from '../../games/lobby/search.dto.js';
import { type Status, STATUSES } from '../../games/model/game.js';
import {
  ENDED_STATUSES,
  type MemberFilter,
  MemberStore,
  OPEN_STATUSES,
  type Period,
  type Place,
} from '../../games/store/member.store.js';
import type { ListedGame } from '../../games/store/stored-game.js';
import type { GameDto } from '../../games/views/game.dto.js';
import { ViewsService } from '../../games/views/views.service.js';
import type { Caller } from '../../identity/caller.js';
import { badCursor, Page, Pager } from '../../platform/api/index.js';
import { type InboxCursor, makeCursor, parseCursor } from './inbox-cursor.js';
import type { InboxQuery } from './inbox.dto.js';

/** Open games come first, by deadline, and then ended ones, newest first. */
@Injectable()
export class InboxService {
  constructor(
    private readonly members: MemberStore,
    private readonly views: ViewsService,
    private readonly messages: MessageStore,
    private readonly pager: Pager,
  ) {}

  async list(caller: Caller, query: InboxQuery): Promise<Page<GameDto>> {
    const games = await this.read(caller, query);
    const unread = await this.messages.unreadCounts(
      caller.playerId,
      games.nodes.map(({ id }) => id),
    );
    return games.map((game) => {
      const unreadMessages = unread.get(game.id);
      return unreadMessages ? { ...game, unreadMessages } : game;
    });
  }

  private async read(caller: Caller, query: InboxQuery): Promise<Page<GameDto>> {
    const { playerId } = caller;
    const { turn, status, role } = query;
    const search = searchOf(caller, query);
    const after = query.after ? parseCursor(query.after) : null;
    const statuses = (status ? [status] : STATUSES).filter((it) => !turn || it === 'playing');
    const filter = { ...search, playerId, role, statuses, limit: this.pager.sizeOf(query) + 1 };

    if (search.since ?? search.until)
      return this.views.page(caller, () => this.byEnd(filter, after));
    // A game that ends while its list is being read keeps its place, or it would come twice.
    const mixesStatuses = !status && !turn;
    const openSince = mixesStatuses
      ? (after ?? { time: await this.members.nextEnd(playerId) }).time
      : null;
    const isMine = turn ? turn === 'mine' : null;
    const isApplication = caller.kind === 'application';
    return this.views.page(caller, () =>
      this.openFirst({ ...filter, openSince, isApplication }, isMine, after),
    );
  }

  private async openFirst(
    filter: MemberFilter,
    isMine: boolean | null,
    after: InboxCursor | null,
  ): Promise<Page<ListedGame>> {
    const { limit, openSince = null } = filter;
    const among = (some: readonly Status[]): Status[] =>
      some.filter((it) => filter.statuses.includes(it));
    const [open, ended] = [among(OPEN_STATUSES), among(ENDED_STATUSES)];

    const games: (ListedGame & Partial<Place>)[] = [];
    if (open.length > 0 && !after?.hasEnded)
      games.push(...(await this.members.open({ ...filter, statuses: open }, isMine, after)));
    if (ended.length > 0 && games.length < limit) {
      const rest = { ...filter, statuses: ended, limit: limit - games.length };
      games.push(...(await this.members.newest(rest, after?.hasEnded ? after.id : null)));
    }
    return Page.of(games, limit - 1, (game) => makeCursor(game, openSince));
  }

  private async byEnd(
    filter: MemberFilter & Period,
    after: InboxCursor | null,
  ): Promise<Page<ListedGame>> {
    const before = after?.hasEnded && after.time ? { id: after.id, endedAt: after.time } : null;
    if (after && !before) throw badCursor();
    const games = await this.members.endedWithin(filter, before);
    return Page.of(games, filter.limit - 1, (game) => makeCursor(game, game.endedAt));
  }
}
