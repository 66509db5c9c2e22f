import { setImmediate as breathe } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { Tenant } from '../../identity/tenant.js';
import { Config } from '../../platform/config.js';
import { type Prepared, Sql } from '../../platform/database/sql.js';
import { ApiError } from '../../platform/errors.js';
import { FaultReporter } from '../../platform/fault-reporter.js';
import { isId, LAST_ID } from '../../platform/ids.js';
import type { GameState } from '../model/game.js';
import { Committer } from './committer.js';
import { isClearOf } from './filing.js';
import { GAME_COLUMNS, type GameParts, stateOf } from './game-parts.js';
import type { StoredEntry } from './log.store.js';
import {
  isReadable,
  type ListedGame,
  NO_SUCH_GAME,
  type RatingChange,
  type StoredGame,
} from './stored-game.js';

const FOLDED_AT_ONCE = 10;

/** The games that are not at the revisions given. One that is not there has no revision. */
const CHANGED: Prepared = {
  name: 'changed games',
  text: `SELECT wanted, ${GAME_COLUMNS} FROM unnest($1::uuid[], $2::uuid[]) AS seen (wanted, known)
         LEFT JOIN LATERAL (SELECT * FROM games WHERE id = wanted OFFSET 0) AS games ON true
         WHERE (revision = known) IS NOT TRUE`,
};

const WHOLE_LOG = 'SELECT * FROM entries WHERE game_id = $1 ORDER BY version';

/** Reads games as they stand now. */
@Injectable()
export class GameStore {
  private readonly cache: LRUCache<string, StoredGame>;
  /** The reads of one turn of the event loop go as one, however many ask for the same game. */
  private readonly reads = new DataLoader((ids: readonly string[]) => this.readAll(ids), {
    cache: false,
    maxBatchSize: 500,
    batchScheduleFn: (dispatch) => void setImmediate(dispatch),
  });

  constructor(
    config: Config,
    committer: Committer,
    private readonly sql: Sql,
    private readonly faults: FaultReporter,
  ) {
    this.cache = new LRUCache({ max: config.cachedGames });
    committer.on('committed', ({ after }) => this.cache.set(after.id, after));
  }

  /** The game as this instance last saw it. Only the database can tell whether it still is so. */
  lastSeen(id: string): StoredGame | undefined {
    return this.cache.get(id);
  }

  /** The game as the database has it. Its state travels only if it differs from the cached one. */
  async current(id: string): Promise<StoredGame> {
    const game = isId(id) && (await this.reads.load(id));
    if (!game) throw new ApiError(...NO_SUCH_GAME);
    return readable(game);
  }

  /** The games of a statement that selects `GAME_COLUMNS`, each with any other columns. */
  async select<More = object>(
    statement: string | Prepared,
    values: unknown[],
  ): Promise<(ListedGame & More)[]> {
    return this.gamesFrom(await this.sql.rows<GameParts & More>(statement, values));
  }

  async findByInvite(invite: string): Promise<StoredGame | undefined> {
    const text = `SELECT ${GAME_COLUMNS} FROM games WHERE invite = $1`;
    const [game] = await this.select(text, [invite]);
    return game && readable(game);
  }

  /** One tenant's listed games, newest first. Each status and ruleset is one short walk down an index. */
  listed(
    { applicationId }: Tenant,
    statuses: readonly string[],
    rulesets: readonly string[],
    shunned: readonly string[],
    before: string | null,
    limit: number,
  ): Promise<ListedGame[]> {
    const [ofTenant, tenant] = applicationId ? ['= $6', [applicationId]] : ['IS NULL', []];
    const text = `
      SELECT ${GAME_COLUMNS} FROM (
        SELECT id FROM unnest($1::text[]) AS wanted_status, unnest($2::text[]) AS wanted_ruleset,
        LATERAL (
          SELECT id FROM games
          WHERE listed AND status = wanted_status AND ruleset = wanted_ruleset AND id < $3
            AND application_id ${ofTenant} AND ${isClearOf('id', '$5')}
          ORDER BY id DESC LIMIT $4
        ) AS newest
        ORDER BY id DESC LIMIT $4
      ) AS page, LATERAL (SELECT * FROM games WHERE id = page.id OFFSET 0) AS games
      ORDER BY games.id DESC`;
    return this.select(text, [statuses, rulesets, before ?? LAST_ID, limit, shunned, ...tenant]);
  }

  /** The rematch of each of these games that has one, waiting or begun. */
  async rematchesOf(ids: readonly string[]): Promise<ReadonlyMap<string, StoredGame>> {
    if (ids.length === 0) return new Map();
    const text = `SELECT ${GAME_COLUMNS}, rematch_of AS old FROM games WHERE rematch_of = ANY ($1)`;
    const games = await this.select<{ old: string }>(text, [ids]);
    return new Map(games.filter(isReadable).map((game) => [game.old, game]));
  }

  /** What these games did to their players' ratings. Only a rated game costs a query. */
  async ratingChangesOf(games: readonly StoredGame[]): Promise<RatingChange[]> {
    const ids = games
      .filter(({ state }) => state.settings.rated && state.endedAt !== null)
      .map(({ id }) => id);
    if (ids.length === 0) return [];
    return this.sql.rows(
      `SELECT game_id AS "gameId", player_id AS "playerId", at, outcome, rating, uncertainty, change
       FROM rating_changes WHERE game_id = ANY ($1)`,
      [ids],
    );
  }

  /** Which of these games are no longer at the revisions given. */
  async changedAmong(games: readonly StoredGame[]): Promise<string[]> {
    const rows = await this.sql.rows<{ id: string }>(
      `SELECT id FROM unnest($1::uuid[], $2::uuid[]) AS seen (id, revision)
       WHERE revision IS DISTINCT FROM (SELECT revision FROM games WHERE id = seen.id)`,
      [games.map(({ id }) => id), games.map(({ revision }) => revision)],
    );
    return rows.map(({ id }) => id);
  }

  private async readAll(ids: readonly string[]): Promise<(ListedGame | undefined)[]> {
    const known = new Map<string, ListedGame | undefined>(ids.map((id) => [id, this.lastSeen(id)]));
    const revisions = [...known.values()].map((game) => game?.revision);
    const changed = await this.sql.rows<GameParts & { wanted: string }>(CHANGED, [
      [...known.keys()],
      revisions,
    ]);
    for (const { wanted } of changed) {
      if (this.cache.peek(wanted) === known.get(wanted)) this.cache.delete(wanted);
      known.delete(wanted);
    }
    const found = changed.flatMap(({ wanted: _, ...parts }) => (parts.revision ? parts : []));
    for (const game of await this.gamesFrom(found)) {
      // A commit that came meanwhile is the likelier to be current.
      if (isReadable(game) && !this.cache.has(game.id)) this.cache.set(game.id, game);
      known.set(game.id, game);
    }
    return ids.map((id) => known.get(id));
  }

  private async gamesFrom<More>(
    rows: readonly (GameParts & More)[],
  ): Promise<(ListedGame & More)[]> {
    const games: ListedGame[] = [];
    let folded = 0;
    for (const parts of rows) {
      const { snapshot: _snapshot, tail: _tail, ...row }: GameParts = parts;
      const cached = this.cache.peek(row.id);
      const isCached = cached?.revision === row.revision;
      if (!isCached && ++folded % FOLDED_AT_ONCE === 0) await breathe();
      games.push({ ...row, state: isCached ? cached.state : await this.stateFrom(parts) });
    }
    return games as (ListedGame & More)[];
  }

  /** From the snapshot, or else from the log alone. Null if that is damaged too. */
  private async stateFrom(parts: GameParts): Promise<GameState | null> {
    const attempt = (task: string, from: GameParts): GameState | null => {
      try {
        return stateOf(from);
      } catch (error) {
        this.faults.report(`${task} of game ${parts.id}`, error);
        return null;
      }
    };
    return (
      attempt('read the snapshot', parts) ??
      attempt('fold the log', {
        ...parts,
        snapshot: null,
        tail: await this.sql.rows<StoredEntry>(WHOLE_LOG, [parts.id]),
      })
    );
  }
}

function readable(game: ListedGame): StoredGame {
  if (isReadable(game)) return game;
  throw new Error(`Game ${game.id} cannot be read. Restore a backup.`);
}
