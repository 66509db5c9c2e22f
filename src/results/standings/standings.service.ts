import { Injectable } from '@nestjs/common';
import { EVERY_GAME } from '../../games/store/standing.entity.js';
import type { Visitor } from '../../identity/caller.js';
import { badCursor, Page, Pager } from '../../platform/api/index.js';
import { ApiError } from '../../platform/errors.js';
import { isId } from '../../platform/ids.js';
import { RateLimits } from '../../platform/limits.js';
import { Pacer } from '../../platform/pacer.js';
import { Names, playerIn } from '../../players/names.js';
import { PlayersService } from '../../players/players.service.js';
import type { PlayerStandingDto, StandingsQuery } from './standings.dto.js';
import { StandingsStore, type Totals } from './standings.store.js';

const LINES_IN_A_READ = 100;

@Injectable()
export class StandingsService {
  constructor(
    private readonly store: StandingsStore,
    private readonly players: PlayersService,
    private readonly names: Names,
    private readonly pager: Pager,
    private readonly pacer: Pacer,
    private readonly limits: RateLimits,
  ) {}

  async page(visitor: Visitor, query: StandingsQuery): Promise<Page<PlayerStandingDto>> {
    const size = this.pager.sizeOf(query);
    const after = query.after ? parseCursor(query.after) : null;
    const named = query.host ?? visitor.playerId;
    if (named === null) throw new ApiError('UNAUTHENTICATED', 'Name a host, or send a token.');
    const { id: hostId } = await this.players.player(visitor, named);
    const table = { hostId, tag: query.tag ?? EVERY_GAME };
    const seesAll = hostId === visitor.playerId || visitor.kind === 'application';

    const lines = await this.pacer.load(visitor, () =>
      seesAll
        ? this.store.ofAllGames(table, after, size + 1)
        : this.store.seenBy(visitor.playerId, table, after, size + 1),
    );
    await this.limits.chargeReads(visitor, lines.length / LINES_IN_A_READ);
    const names = await this.names.of(lines.map(({ playerId }) => playerId));
    return Page.of(lines, size, makeCursor).map(({ playerId: id, games, wins, captures }) => ({
      player: playerIn(names, id),
      games,
      wins,
      captures,
    }));
  }
}

function makeCursor({ wins, games, captures, playerId }: Totals): string {
  return [wins, games, captures, playerId].join('_');
}

function parseCursor(cursor: string): Totals {
  const [, wins, games, captures, playerId = ''] =
    /^(\d{1,9})_(\d{1,9})_(\d{1,9})_(.*)$/.exec(cursor) ?? [];
  if (!isId(playerId)) throw badCursor();
  return { wins: Number(wins), games: Number(games), captures: Number(captures), playerId };
}
