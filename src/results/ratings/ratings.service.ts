import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import type { Ruleset } from '../../engine/index.js';
import { tenantOf } from '../../identity/tenant.js';
import type { Visitor } from '../../identity/caller.js';
import { Multimap } from '../../lib/multimap.js';
import { badCursor, Page, Pager } from '../../platform/api/index.js';
import { ApiError } from '../../platform/errors.js';
import { isId } from '../../platform/ids.js';
import { RateLimits } from '../../platform/limits.js';
import { Pacer } from '../../platform/pacer.js';
import { PersonalData } from '../../platform/personal-data.js';
import { PlayersService } from '../../players/players.service.js';
import { POOL_EXAMPLE, rulesetOfPool } from './pools.js';
import { RatingStore, type StoredChange } from './rating.store.js';
import {
  type LeaderboardQuery,
  type LeaderDto,
  type RatedGameDto,
  type RatingDto,
  type RatingHistoryQuery,
  type RatingsQuery,
  RECENT_CHANGES,
} from './ratings.dto.js';

const PLAYERS_AT_ONCE = 100;
/** Reading so many rows costs about as much as a request for one. */
const ROWS_IN_A_READ = 100;
const COUNT = /^[1-9]\d{0,8}$/;

type Ratings = readonly RatingDto[];

@Injectable()
export class RatingsService {
  /** One for each request, so that none is answered with what another may see. */
  private readonly loaders = new WeakMap<Visitor, DataLoader<string, Ratings | null>>();

  constructor(
    private readonly store: RatingStore,
    private readonly players: PlayersService,
    private readonly pager: Pager,
    private readonly pacer: Pacer,
    private readonly limits: RateLimits,
    personalData: PersonalData,
  ) {
    personalData.register({
      table: 'ratings',
      exported: async (id) => ({ ratings: [...(await this.read([id], null, () => true)).get(id)] }),
      onReset: 'keep',
    });
    personalData.keep(['rated_games', 'rating_changes']);
  }

  async list(visitor: Visitor, query: RatingsQuery): Promise<Page<RatingDto>> {
    const { id } = await this.players.player(visitor, query.id);
    const ratings = await this.read([id], RECENT_CHANGES, () => seesGamesOf(visitor, id));
    return this.pager.slice([...ratings.get(id)], query, ({ pool }) => pool);
  }

  /** Null for a player whom the visitor cannot know. Those that are asked for together are read so. */
  ofOneAmongMany(visitor: Visitor, playerId: string): Promise<Ratings | null> {
    let loader = this.loaders.get(visitor);
    if (!loader) {
      loader = new DataLoader((ids) => this.pacer.load(visitor, () => this.ofMany(visitor, ids)), {
        // A subscription is one request for as long as it lasts.
        cache: false,
        maxBatchSize: PLAYERS_AT_ONCE,
        batchScheduleFn: (dispatch) => setImmediate(dispatch),
      });
      this.loaders.set(visitor, loader);
    }
    return loader.load(playerId);
  }

  async history(visitor: Visitor, query: RatingHistoryQuery): Promise<Page<RatedGameDto>> {
    const { pool, after = null } = query;
    const size = this.pager.sizeOf(query);
    if (after !== null && !COUNT.test(after)) throw badCursor();
    const { id: playerId } = await this.players.player(visitor, query.id);
    requirePool(pool);
    const changes = await this.paced(visitor, () =>
      this.store.changesOf([{ playerId, pool }], size + 1, after === null ? null : Number(after)),
    );
    return Page.of(changes, size, ({ place }) => String(place)).map((change) =>
      ratedGameView(change, seesGamesOf(visitor, playerId)),
    );
  }

  async leaderboard(visitor: Visitor, query: LeaderboardQuery): Promise<Page<LeaderDto>> {
    const size = this.pager.sizeOf(query);
    const last = query.after ? readCursor(query.after) : null;
    const [pool, bot] = [query.pool, query.bots ?? false];
    requirePool(pool);
    const leaders = await this.paced(visitor, () =>
      this.store.leaders(tenantOf(visitor), { pool, bot }, last, size + 1),
    );
    const lines = leaders.map(({ playerId: id, name, ...skill }, index) => {
      return { rank: (last?.rank ?? 0) + index + 1, player: { id, name, bot }, ...skill };
    });
    return Page.of(
      lines,
      size,
      ({ rank, cautiousRating, player }) => `${rank}_${cautiousRating}_${player.id}`,
    );
  }

  private async ofMany(visitor: Visitor, ids: readonly string[]): Promise<(Ratings | null)[]> {
    await this.limits.requireReads(visitor);
    const known = await this.players.visible(visitor, ids);
    const ratings = await this.read(known, RECENT_CHANGES, (id) => seesGamesOf(visitor, id));
    const found = ids.map((id) => (known.includes(id) ? [...ratings.get(id)] : null));
    const rows = found.flatMap((it) => it ?? []).flatMap(({ history }) => history).length;
    await this.limits.chargeReads(visitor, rows / ROWS_IN_A_READ);
    return found;
  }

  private async read(
    playerIds: readonly string[],
    mostChanges: number | null,
    showsGamesOf: (playerId: string) => boolean,
  ): Promise<Multimap<RatingDto>> {
    const stored = await this.store.ratingsOf(playerIds);
    const histories = new Multimap<RatedGameDto>();
    for (const change of await this.store.changesOf(stored, mostChanges)) {
      const { playerId, pool } = change;
      histories.add(playerId + pool, ratedGameView(change, showsGamesOf(playerId)));
    }
    const ratings = new Multimap<RatingDto>();
    for (const { playerId, pool, ...skill } of stored) {
      const history = [...histories.get(playerId + pool)];
      ratings.add(playerId, { pool, ruleset: requirePool(pool), ...skill, history });
    }
    return ratings;
  }

  private async paced<Row>(visitor: Visitor, read: () => Promise<Row[]>): Promise<Row[]> {
    const rows = await this.pacer.load(visitor, read);
    await this.limits.chargeReads(visitor, rows.length / ROWS_IN_A_READ);
    return rows;
  }
}

/** A rated game may be private, and then not even its id is for others. */
function seesGamesOf(visitor: Visitor, playerId: string): boolean {
  return visitor.playerId === playerId || visitor.kind === 'application';
}

function ratedGameView(stored: StoredChange, showsGame: boolean): RatedGameDto {
  const { gameId, at, outcome, rating, uncertainty, change } = stored;
  return { gameId: showsGame ? gameId : null, at, outcome, rating, uncertainty, change };
}

function requirePool(pool: string): Ruleset {
  const ruleset = rulesetOfPool(pool);
  if (ruleset) return ruleset;
  const detail = `There is no such pool. One is a game or preset with its seats, teams and mode, such as ${POOL_EXAMPLE}.`;
  throw new ApiError('NOT_FOUND', detail, { field: 'pool' });
}

function readCursor(cursor: string): { rank: number; cautiousRating: number; playerId: string } {
  const [rank = '', written, playerId = '', ...rest] = cursor.split('_');
  const rating = Number(written);
  const isRating = Number.isFinite(rating) && String(rating) === written;
  if (!COUNT.test(rank) || !isRating || !isId(playerId) || rest.length > 0) throw badCursor();
  return { rank: Number(rank), cautiousRating: rating, playerId };
}
