import { Injectable } from '@nestjs/common';
import { LogService } from '../../games/log/log.service.js';
import type { Entry } from '../../games/model/events.js';
import { hasEnded } from '../../games/model/game.js';
import { LogStore } from '../../games/store/log.store.js';
import { ENDED_STATUSES, MemberStore } from '../../games/store/member.store.js';
import type { StoredGame } from '../../games/store/stored-game.js';
import { ViewsService } from '../../games/views/views.service.js';
import { idCursorOf, Page, type PageQuery, Pager } from '../../platform/api/index.js';
import { NAMELESS } from '../../players/names.js';
import { GameRecordDto } from './record.dto.js';

/** A record may be a megabyte, so few are held at once. */
const RECORDS_AT_ONCE = 10;

@Injectable()
export class ExportService {
  constructor(
    private readonly store: LogStore,
    private readonly log: LogService,
    private readonly members: MemberStore,
    private readonly views: ViewsService,
    private readonly pager: Pager,
  ) {}

  /** A record is made to be passed on, so before the end it shows no hand, not even the caller's. */
  async recordOf(game: StoredGame): Promise<GameRecordDto> {
    const { id, state } = game;
    const entries = await this.store.entries(id, 0, state.version);
    const ids = playerIdsIn(entries);
    const names = await this.views.namesIn(game, ids);
    const viewer = hasEnded(state) ? 'all' : 'spectator';
    return Object.assign(new GameRecordDto(), {
      id,
      ruleset: state.settings.ruleset,
      status: state.status,
      result: state.play.result,
      players: ids.map((it) => ({ id: it, name: names.get(it) ?? NAMELESS })),
      entries: this.log.shown(game, entries, { viewer, showsCodes: false }),
    });
  }

  /** The ended games in which a player had a seat, newest first. */
  async page(playerId: string, query: PageQuery): Promise<Page<GameRecordDto>> {
    const size = Math.min(this.pager.sizeOf(query), RECORDS_AT_ONCE);
    const games = await this.endedGames(playerId, idCursorOf(query), size + 1);
    return Page.of(games, size, ({ id }) => id).map((game) => this.recordOf(game));
  }

  /** The same games, all of them unless there is a limit, as lines of JSON. */
  async lines(playerId: string, query: PageQuery): Promise<AsyncIterable<string>> {
    // The first are read before the answer begins, while an error can still have a status.
    const first = await this.endedGames(playerId, idCursorOf(query), RECORDS_AT_ONCE);
    return this.linesFrom(playerId, first, query.limit ?? Infinity);
  }

  private async *linesFrom(
    playerId: string,
    first: StoredGame[],
    limit: number,
  ): AsyncGenerator<string> {
    let left = limit;
    for (let games = first; games.length > 0;) {
      for (const game of games) {
        yield `${(await this.recordOf(game)).json}\n`;
        if (--left === 0) return;
      }
      games = await this.endedGames(playerId, games.at(-1)?.id ?? null, RECORDS_AT_ONCE);
    }
  }

  private endedGames(
    playerId: string,
    before: string | null,
    limit: number,
  ): Promise<StoredGame[]> {
    return this.members.newest(
      { playerId, statuses: ENDED_STATUSES, role: 'player', limit },
      before,
    );
  }
}

export function playerIdsIn(entries: readonly Entry[]): string[] {
  const ids = entries.flatMap(({ events }) =>
    events.flatMap((event) =>
      'playerId' in event ? event.playerId : 'hostId' in event ? event.hostId : [],
    ),
  );
  return [...new Set(ids)];
}
