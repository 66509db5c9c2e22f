import { Injectable } from '@nestjs/common';
import { LogService } from '../../games/log/log.service.js';
import { playerIdsIn } from '../../games/model/events.js';
import { hasEnded } from '../../games/model/game.js';
import { ENDED_STATUSES, MemberStore } from '../../games/store/member.store.js';
import { isReadable, type ListedGame, type StoredGame } from '../../games/store/stored-game.js';
import { ViewsService } from '../../games/views/views.service.js';
import type { Caller } from '../../identity/caller.js';
import { idCursorOf, Page, type PageQuery, Pager } from '../../platform/api/index.js';
import type { Payer } from '../../platform/limits.js';
import { NAMELESS } from '../../players/names.js';
import { formatOf } from './formats.js';
import { GameRecordDto } from './record.dto.js';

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
    const { id, state } = game;
    const entries = await this.log.entries(payer, game);
    const ids = playerIdsIn(entries);
    const names = await this.views.namesIn(game, ids);
    const viewer = hasEnded(state) ? 'all' : 'spectator';
    return Object.assign(new GameRecordDto(), {
      format: formatOf(entries),
      id,
      ruleset: state.settings.ruleset,
      status: state.status,
      result: state.play.result,
      players: ids.map((it) => ({ id: it, name: names.get(it) ?? NAMELESS })),
      entries: await this.log.shown(payer, game, entries, { viewer, showsCodes: false }),
    });
  }

  /** The ended games in which a player had a seat, newest first. */
  async page(caller: Caller, query: PageQuery): Promise<Page<GameRecordDto>> {
    const size = Math.min(this.pager.sizeOf(query), RECORDS_AT_ONCE);
    const games = await this.endedGames(caller, idCursorOf(query), size + 1);
    return Page.of(games, size, ({ id }) => id)
      .filter(isReadable)
      .map((game) => this.recordOf(caller, game));
  }

  /** The same games, all of them unless there is a limit, as lines of JSON. */
  async lines(caller: Caller, query: PageQuery): Promise<AsyncIterable<string>> {
    // The first are read before the answer begins, while an error can still have a status.
    const first = await this.endedGames(caller, idCursorOf(query), RECORDS_AT_ONCE);
    return this.linesFrom(caller, first, query.limit ?? Infinity);
  }

  private async *linesFrom(
    caller: Caller,
    first: ListedGame[],
    limit: number,
  ): AsyncGenerator<string> {
    let left = limit;
    for (let games = first; games.length > 0;) {
      for (const game of games.filter(isReadable)) {
        yield `${(await this.recordOf(caller, game)).json}\n`;
        if (--left === 0) return;
      }
      games = await this.endedGames(caller, games.at(-1)?.id ?? null, RECORDS_AT_ONCE);
    }
  }

  private endedGames(caller: Caller, before: string | null, limit: number): Promise<ListedGame[]> {
    const filter = { playerId: caller.playerId, statuses: ENDED_STATUSES, role: 'player', limit };
    return this.members.newest(filter, before);
  }
}
