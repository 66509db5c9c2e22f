import { Injectable } from '@nestjs/common';
import { Between, MoreThan, Not } from 'typeorm';
import type { Visitor } from '../identity/caller.js';
import { range } from '../lib/lists.js';
import { badCursor, idCursorOf, Page, Pager } from '../platform/api/index.js';
import { isId } from '../platform/ids.js';
import { RateLimits } from '../platform/limits.js';
import { Pacer } from '../platform/pacer.js';
import { EntrantRow, PairingRow } from './store/entrant.entity.js';
import { TOURNAMENT_STATUSES } from './store/tournament.entity.js';
import { TournamentStore } from './store/tournament.store.js';
import { TournamentDoor } from './tournament-door.js';
import type {
  RoundsQuery,
  TournamentsQuery,
  TournamentStandingsQuery,
} from './views/inputs.dto.js';
import type { EntrantStandingDto, RoundDto } from './views/progress.dto.js';
import { TournamentViews } from './views/tournament-views.js';
import type { TournamentDto } from './views/tournament.dto.js';

/** A page of large rounds has fewer of them. */
const PAIRINGS_ON_A_PAGE = 1024;
const ROWS_IN_A_READ = 100;
const TOURNAMENTS_IN_A_READ = 10;

/** Lists of tournaments, of their rounds and of their standings. */
@Injectable()
export class ReadingService {
  constructor(
    private readonly store: TournamentStore,
    private readonly door: TournamentDoor,
    private readonly views: TournamentViews,
    private readonly pager: Pager,
    private readonly pacer: Pacer,
    private readonly limits: RateLimits,
  ) {}

  async tournaments(visitor: Visitor, query: TournamentsQuery): Promise<Page<TournamentDto>> {
    const size = this.pager.sizeOf(query);
    const filter = {
      isOwnOnly: query.mine ?? false,
      statuses: query.status ? [query.status] : TOURNAMENT_STATUSES,
      before: idCursorOf(query),
      limit: size + 1,
    };
    const visits = await this.pacer.load(visitor, () => this.door.list(visitor, filter));
    await this.limits.chargeReads(visitor, visits.length / TOURNAMENTS_IN_A_READ);
    return Page.of(visits, size, ({ tournament }) => tournament.id).map((visit) =>
      this.pacer.load(visitor, () => this.views.tournament(visit)),
    );
  }

  async rounds(visitor: Visitor, query: RoundsQuery): Promise<Page<RoundDto>> {
    const asked = this.pager.sizeOf(query);
    const { tournament } = await this.door.open(visitor, query.tournamentId, query);
    const size = Math.min(
      asked,
      Math.floor(PAIRINGS_ON_A_PAGE / Math.ceil(tournament.entrants / 2)),
    );
    const after = Math.min(query.after ?? 0, tournament.round);
    const numbers = range(tournament.round - after).map((index) => after + index + 1);
    const round = Between(after + 1, Math.min(after + size, tournament.round));
    const pairings = await this.pacer.load(visitor, () =>
      this.store.manager.find(PairingRow, {
        where: { tournamentId: tournament.id, round },
        order: { place: 'ASC' },
      }),
    );
    await this.limits.chargeReads(visitor, pairings.length / ROWS_IN_A_READ);
    return Page.of(numbers, size, (number) => number).map((number) =>
      roundView(
        number,
        pairings.filter((it) => it.round === number),
      ),
    );
  }

  async standings(
    visitor: Visitor,
    query: TournamentStandingsQuery,
  ): Promise<Page<EntrantStandingDto>> {
    const size = this.pager.sizeOf(query);
    const after = query.after ? parseCursor(query.after) : null;
    const visit = await this.door.open(visitor, query.tournamentId, query);
    const whole = { tournamentId: visit.tournament.id, status: Not('incomplete' as const) };
    const where = after
      ? [
          { ...whole, rank: after.rank, id: MoreThan(after.id) },
          { ...whole, rank: MoreThan(after.rank) },
        ]
      : whole;
    const rows = await this.pacer.load(visitor, () =>
      this.store.manager.find(EntrantRow, {
        where,
        order: { rank: 'ASC', id: 'ASC' },
        take: size + 1,
      }),
    );
    await this.limits.chargeReads(visitor, rows.length / ROWS_IN_A_READ);
    return Page.of(rows, size, ({ rank, id }) => `${rank}_${id}`).map(async (row) => {
      const { rank, points, games, wins, tieBreak } = row;
      return {
        rank,
        entrant: await this.views.entrantAt(visit, row),
        points,
        games,
        wins,
        tieBreak,
      };
    });
  }
}

function roundView(number: number, rows: readonly PairingRow[]): RoundDto {
  const pairings = rows.flatMap(
    ({ place, firstId, secondId, gameId, outcome, winnerId: winner }) =>
      secondId ? { place, entrants: [firstId, secondId], gameId, outcome, winner } : [],
  );
  return { number, pairings, byes: rows.flatMap((it) => (it.secondId ? [] : it.firstId)) };
}

function parseCursor(cursor: string): Pick<EntrantRow, 'rank' | 'id'> {
  const [, rank, id = ''] = /^(\d{1,9})_(.*)$/.exec(cursor) ?? [];
  if (!isId(id)) throw badCursor();
  return { rank: Number(rank), id };
}
