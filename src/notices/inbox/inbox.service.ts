import { Injectable } from '@nestjs/common';
import { searchOf } from '../../games/lobby/search.dto.js';
import { type Status, STATUSES } from '../../games/model/game.js';
import {
  ENDED_STATUSES,
  MemberStore,
  OPEN_STATUSES,
  type Place,
} from '../../games/store/member.store.js';
import type { ListedGame } from '../../games/store/stored-game.js';
import type { GameDto } from '../../games/views/game.dto.js';
import { ViewsService } from '../../games/views/views.service.js';
import type { Caller } from '../../identity/caller.js';
import { badCursor, Page, Pager } from '../../platform/api/index.js';
import { isId } from '../../platform/ids.js';
import type { InboxQuery } from './inbox.dto.js';

/** Only an open game has a place among the deadlines. */
type Listed = ListedGame & Partial<Place>;

/** Open games come first, by deadline, and then ended ones, newest first. */
@Injectable()
export class InboxService {
  constructor(
    private readonly members: MemberStore,
    private readonly views: ViewsService,
    private readonly pager: Pager,
  ) {}

  list(caller: Caller, query: InboxQuery): Promise<Page<GameDto>> {
    return this.views.page(caller, () => this.read(caller.playerId, query));
  }

  private async read(playerId: string, query: InboxQuery): Promise<Page<ListedGame>> {
    const { turn, status, role } = query;
    const size = this.pager.sizeOf(query);
    const after = query.after ? placeOf(query.after) : null;
    const wanted = (status ? [status] : STATUSES).filter((it) => !turn || it === 'playing');
    const among = (statuses: readonly Status[]): Status[] =>
      wanted.filter((it) => statuses.includes(it));

    const search = searchOf(query);
    const games: Listed[] = [];
    if (among(OPEN_STATUSES).length > 0 && !after?.hasEnded && !search.period) {
      const filter = { ...search, playerId, role, statuses: among(OPEN_STATUSES), limit: size + 1 };
      games.push(...(await this.members.open(filter, turn ? turn === 'mine' : null, after)));
    }
    if (among(ENDED_STATUSES).length > 0 && games.length <= size) {
      const filter = {
        ...search,
        playerId,
        role,
        statuses: among(ENDED_STATUSES),
        limit: size + 1 - games.length,
      };
      const ended = await this.members.newest(filter, after?.hasEnded ? after.id : null);
      // A game may have ended between the two queries.
      games.push(...ended.filter(({ id }) => !games.some((open) => open.id === id)));
    }
    return Page.of(games, size, cursorOf);
  }
}

function cursorOf({ id, deadline }: Listed): string {
  return `${deadline === undefined ? 'ended' : (deadline?.getTime() ?? 'open')}_${id}`;
}

function placeOf(cursor: string): Place & { hasEnded: boolean } {
  const [, rank, id = ''] = /^(ended|open|\d{1,14})_(.*)$/.exec(cursor) ?? [];
  if (!isId(id)) throw badCursor();
  const deadline = rank === 'ended' || rank === 'open' ? null : new Date(Number(rank));
  return { id, deadline, hasEnded: rank === 'ended' };
}
