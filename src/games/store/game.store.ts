import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Config } from '../../platform/config.js';
import { type Prepared, Sql } from '../../platform/database/sql.js';
import { ApiError } from '../../platform/errors.js';
import { isId, LAST_ID } from '../../platform/ids.js';
import { evolveGame } from '../model/evolve.js';
import type { GameState } from '../model/game.js';
import { Committer } from './committer.js';
import { entryOf, type StoredEntry } from './log.store.js';
import { STATE_FORMAT } from './snapshots.js';
import type { StoredGame } from './stored-game.js';

const SNAPSHOT = `FROM snapshots WHERE game_id = games.id AND format = ${STATE_FORMAT}`;

/** What a game is read from: its row, its snapshot and the entries since, all as of one moment. */
export const GAME_COLUMNS = `games.id, revision, invite, watch, imported_by AS "importedBy", warned,
  (SELECT state ${SNAPSHOT}) AS snapshot,
  (SELECT json_agg(entries ORDER BY version) FROM entries
   WHERE game_id = games.id AND version > coalesce((SELECT version ${SNAPSHOT}), 0)) AS tail`;

interface GameParts extends Omit<StoredGame, 'state'> {
  readonly snapshot: GameState | null;
  readonly tail: readonly StoredEntry[] | null;
}

const NEWER: Prepared = {
  name: 'newer game',
  text: `SELECT ${GAME_COLUMNS} FROM games WHERE id = $1 AND revision <> $2`,
};

/** The same for a game that does not exist and for one that the caller may not know of. */
export function noSuchGame(): ApiError {
  return new ApiError('NOT_FOUND', 'No game that you may see has this id.');
}

/** Reads games as they stand now. */
@Injectable()
export class GameStore {
  private readonly cache: LRUCache<string, StoredGame>;

  constructor(
    config: Config,
    committer: Committer,
    private readonly sql: Sql,
  ) {
    this.cache = new LRUCache({ max: config.cachedGames });
    committer.on('committed', ({ after }) => this.remember(after));
  }

  /** The game as this instance last saw it. Another may be ahead, so it proves nothing. */
  lastSeen(id: string): StoredGame | undefined {
    return this.cache.get(id);
  }

  /** The game as the database has it. Its state travels only if it differs from the cached one. */
  async current(id: string): Promise<StoredGame> {
    if (!isId(id)) throw noSuchGame();
    const cached = this.cache.get(id);
    const [game = cached] = await this.select(NEWER, [id, cached?.revision ?? 0]);
    if (!game) throw noSuchGame();
    // Taking an older row too lets an instance follow a database that was restored under it.
    if (this.cache.peek(id) === cached) this.cache.set(id, game);
    else this.remember(game);
    return game;
  }

  /** The games of a statement that selects `GAME_COLUMNS`, each with any other columns. */
  async select<More = object>(
    statement: string | Prepared,
    values: unknown[],
  ): Promise<(StoredGame & More)[]> {
    const rows = await this.sql.rows<GameParts>(statement, values);
    return rows.map(({ snapshot, tail, ...row }) => {
      const cached = this.cache.peek(row.id);
      const state = cached?.revision === row.revision ? cached.state : folded(snapshot, tail ?? []);
      if (!state) throw new Error(`Game ${row.id} has no log`);
      return { ...row, state } as StoredGame & More;
    });
  }

  async withIds(ids: readonly string[]): Promise<StoredGame[]> {
    if (ids.length === 0) return [];
    return this.select(`SELECT ${GAME_COLUMNS} FROM games WHERE id = ANY ($1)`, [ids]);
  }

  async findBy(column: 'invite' | 'rematch_of', value: string): Promise<StoredGame | undefined> {
    const text = `SELECT ${GAME_COLUMNS} FROM games WHERE ${column} = $1`;
    return (await this.select(text, [value]))[0];
  }

  /** Listed games, newest first. Each status and ruleset is one short walk down an index. */
  listed(
    statuses: readonly string[],
    rulesets: readonly string[],
    before: string | null,
    limit: number,
  ): Promise<StoredGame[]> {
    const text = `
      SELECT ${GAME_COLUMNS} FROM (
        SELECT id FROM unnest($1::text[]) AS wanted_status, unnest($2::text[]) AS wanted_ruleset,
        LATERAL (
          SELECT id FROM games
          WHERE listed AND status = wanted_status AND ruleset = wanted_ruleset AND id < $3
          ORDER BY id DESC LIMIT $4
        ) AS newest
        ORDER BY id DESC LIMIT $4
      ) AS page, LATERAL (SELECT * FROM games WHERE id = page.id OFFSET 0) AS games
      ORDER BY games.id DESC`;
    return this.select(text, [statuses, rulesets, before ?? LAST_ID, limit]);
  }

  /** Which of these games are no longer at the revisions given. */
  async changedAmong(games: readonly StoredGame[]): Promise<string[]> {
    const rows = await this.sql.rows<{ id: string }>(
      `SELECT id FROM unnest($1::uuid[], $2::int[]) AS seen (id, revision)
       WHERE revision <> (SELECT revision FROM games WHERE id = seen.id)`,
      [games.map(({ id }) => id), games.map(({ revision }) => revision)],
    );
    return rows.map(({ id }) => id);
  }

  /** The names that came with an imported game, by the ids in its log. */
  async labels(gameId: string): Promise<ReadonlyMap<string, string>> {
    const rows = await this.sql.rows<{ id: string; name: string }>(
      'SELECT player_id AS id, name FROM labels WHERE game_id = $1',
      [gameId],
    );
    return new Map(rows.map(({ id, name }) => [id, name]));
  }

  async forgetLabelsOf(playerId: string): Promise<void> {
    await this.sql.rows('DELETE FROM labels WHERE player_id = $1', [playerId]);
  }

  private remember(game: StoredGame): void {
    if (game.revision > (this.cache.peek(game.id)?.revision ?? 0)) this.cache.set(game.id, game);
  }
}

function folded(snapshot: GameState | null, tail: readonly StoredEntry[]): GameState | null {
  return tail.map(entryOf).reduce<GameState | null>(evolveGame, snapshot);
}
