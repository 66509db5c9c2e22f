import { Injectable } from '@nestjs/common';
import { searchOf } from '../../games/lobby/search.dto.js';
import { LogService } from '../../games/log/log.service.js';
import { playerIdsIn } from '../../games/model/events.js';
import { hasEnded } from '../../games/model/game.js';
import { ENDED_STATUSES, MemberStore } from '../../games/store/member.store.js';
import { isReadable, type ListedGame, type StoredGame } from '../../games/store/stored-game.js';
import { ViewsService } from '../../games/views/views.service.js';
import type { Caller } from '../../identity/caller.js';
import { idCursorOf, Page, Pager } from '../../platform/api/index.js';
import type { Payer } from '../../platform/limits.js';
import { recordView } from './record-view.js';
import type { ExportQuery, GameRecordDto } from './record.dto.js';

/** A record may be a megabyte, so few are held at once. */
const RECORDS_AT_ONCE = 10;

@Injectable()
export class ExportService {
  constructor(
    private readonly log: LogService,
    private readonly members: MemberStore,
    private readonly views: ViewsService,
    private readonly pager: Pager,
  ) {}

  /** A record is made to be passed on, so before the end it shows no hand, not even the caller's. */
  async recordOf(payer: Payer, game: StoredGame): Promise<GameRecordDto> {
    const entries = await this.log.entries(payer, game);
    const names = await this.views.namesIn(game, playerIdsIn(entries));
    const viewer = hasEnded(game.state) ? 'all' : 'spectator';
    const shown = await this.log.shown(payer, game, entries, { viewer, showsCodes: false });
    return recordView(game, entries, shown, names);
  }

  /** The ended games of the caller's that match, newest first. */
  async page(caller: Caller, query: ExportQuery): Promise<Page<GameRecordDto>> {
    const size = Math.min(this.pager.sizeOf(query), RECORDS_AT_ONCE);
    const games = await this.endedGames(caller, query, idCursorOf(query), size + 1);
    return Page.of(games, size, ({ id }) => id)
      .filter(isReadable)
      .map((game) => this.recordOf(caller, game));
  }

  /** The same games, all of them unless there is a limit, as lines of JSON. */
  async lines(caller: Caller, query: ExportQuery): Promise<AsyncIterable<string>> {
    // The first are read before the answer begins, while an error can still have a status.
    const first = await this.endedGames(caller, query, idCursorOf(query), RECORDS_AT_ONCE);
    return this.linesFrom(caller, query, first);
  }

  private async *linesFrom(
    caller: Caller,
    query: ExportQuery,
    first: ListedGame[],
  ): AsyncGenerator<string> {
    let left = query.limit ?? Infinity;
    for (let games = first; games.length > 0;) {
      for (const game of games.filter(isReadable)) {
        yield `${(await this.recordOf(caller, game)).json}\n`;
        if (--left === 0) return;
      }
      games = await this.endedGames(caller, query, games.at(-1)?.id ?? null, RECORDS_AT_ONCE);
    }
  }

  private endedGames(
    { kind, playerId }: Caller,
    query: ExportQuery,
    before: string | null,
    limit: number,
  ): Promise<ListedGame[]> {
    // A key by itself never has a seat.
    const role = query.role ?? (kind === 'application' ? 'host' : 'player');
    const filter = { ...searchOf(query), playerId, statuses: ENDED_STATUSES, role, limit };
    return this.members.newest(filter, before);
  }
}
