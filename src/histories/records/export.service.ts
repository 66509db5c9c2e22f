import { Injectable } from '@nestjs/common';
import { GameDoor } from '../../games/access/game-door.js';
import type { Visit } from '../../games/access/visit.js';
import { searchOf } from '../../games/lobby/search.dto.js';
import { LogService } from '../../games/log/log.service.js';
import { playerIdsIn } from '../../games/model/events.js';
import { recordOf, viewerOfRecord } from '../../games/model/record.js';
import { type End, ENDED_STATUSES, MemberStore } from '../../games/store/member.store.js';
import type { ListedGame } from '../../games/store/stored-game.js';
import { ViewsService } from '../../games/views/views.service.js';
import type { Caller, Visitor } from '../../identity/caller.js';
import { badCursor, idCursorOf, Page, Pager } from '../../platform/api/index.js';
import type { Payer } from '../../platform/limits.js';
import { playerIn } from '../../players/names.js';
import { type ExportQuery, GameRecordDto, RecordedPlayerDto } from './record.dto.js';

/** A record may be a megabyte, so few are held at once. */
const RECORDS_AT_ONCE = 10;

@Injectable()
export class ExportService {
  constructor(
    private readonly door: GameDoor,
    private readonly log: LogService,
    private readonly members: MemberStore,
    private readonly views: ViewsService,
    private readonly pager: Pager,
  ) {}

  async recordOf(payer: Payer, visit: Visit): Promise<GameRecordDto> {
    const { game } = visit;
    const entries = await this.log.entries(payer, game);
    const names = await this.views.namesIn(game, playerIdsIn(entries));
    const viewer = viewerOfRecord(game.state);
    const shown = await this.log.shown(payer, game, entries, { visit, viewer, showsCodes: false });
    const record = recordOf(game, entries, shown, (id) => playerIn(names, id));
    const players = record.players.map((it) =>
      it.bot ? it : Object.assign(new RecordedPlayerDto(), it),
    );
    return Object.assign(new GameRecordDto(), record, { players });
  }

  /** The record of a game from a list, or null if it is damaged or not the caller's to export. */
  async recordOfListed(caller: Visitor, game: ListedGame): Promise<GameRecordDto | null> {
    const action = caller.kind === 'operator' ? 'adminGame' : 'exportGame';
    const visit = this.door.openListed(caller, game, action);
    return visit && this.recordOf(caller, visit);
  }

  /** The ended games of the caller's that match, newest first. */
  async page(caller: Caller, query: ExportQuery): Promise<Page<GameRecordDto>> {
    const size = Math.min(this.pager.sizeOf(query), RECORDS_AT_ONCE);
    const next = await this.readerFor(caller, query, size + 1);
    return Page.of(await next(), size, ({ id }) => id).mapOrDrop((game) =>
      this.recordOfListed(caller, game),
    );
  }

  /** The same games, all of them unless there is a limit, as lines of JSON. */
  async lines(caller: Caller, query: ExportQuery): Promise<AsyncIterable<string>> {
    const next = await this.readerFor(caller, query, RECORDS_AT_ONCE);
    // The first are read before the answer begins, while an error can still have a status.
    return this.linesFrom(caller, await next(), next, query.limit ?? Infinity);
  }

  private async *linesFrom(
    caller: Caller,
    first: ListedGame[],
    next: Reader,
    limit: number,
  ): AsyncGenerator<string> {
    let left = limit;
    for (let games = first; games.length > 0; games = await next()) {
      for (const game of games) {
        const record = await this.recordOfListed(caller, game);
        if (!record) continue;
        yield `${record.json}\n`;
        if (--left === 0) return;
      }
    }
  }

  private async readerFor(caller: Caller, query: ExportQuery, limit: number): Promise<Reader> {
    const { kind, playerId } = caller;
    const search = searchOf(caller, query);
    // A key by itself never has a seat.
    const role = query.role ?? (kind === 'application' ? 'host' : 'player');
    const filter = { ...search, playerId, statuses: ENDED_STATUSES, role, limit };
    const after = idCursorOf(query);
    if (!search.since && !search.until)
      return reader<ListedGame>((last) => this.members.newest(filter, last?.id ?? after));

    const start = after === null ? null : await this.members.endOf(playerId, after);
    if (start === undefined) throw badCursor();
    return reader<ListedGame & End>((last) => this.members.endedWithin(filter, last ?? start));
  }
}

/** Each call gives the games that follow those of the call before. */
type Reader = () => Promise<ListedGame[]>;

function reader<Game extends ListedGame>(read: (last?: Game) => Promise<Game[]>): Reader {
  let games: Game[] = [];
  return async () => (games = await read(games.at(-1)));
}
