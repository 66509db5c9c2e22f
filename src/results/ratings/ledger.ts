/**
 * Writes ratings. A result is recorded, is given the next place in its pool, and is then counted on
 * top of the changes before that place. Each step can be repeated, so `rebuild` can run beside instances.
 */
import type { EntityManager } from 'typeorm';
import { type RatedSeat, ratedSeatsOf } from '../../games/model/rated-games.js';
import type { StoredGame } from '../../games/store/stored-game.js';
import { nth } from '../../lib/lists.js';
import { poolOf, tenantKeyOf } from './pools.js';
import type { RatedGameRow, RatingChangeRow } from './rating.entity.js';
import { NEWCOMER, SETTLING_GAMES, type Skill, skillsAfter } from './scoring.js';

/** Any number that no other program on the same database takes as an advisory lock. */
const LEDGER_LOCK = 0x6d617272;

export const RATED_GAME_COLUMNS = `game_id AS "gameId", tenant, pool, place, ended_at AS "endedAt", seats`;

const RECORD = `
  INSERT INTO rated_games AS known (game_id, tenant, pool, ended_at, seats)
  SELECT * FROM json_to_recordset($1) AS result ("gameId" uuid, tenant uuid, pool text,
    "endedAt" timestamptz, seats json)
  ON CONFLICT (game_id) DO UPDATE SET (tenant, pool, ended_at, seats, place) =
    (excluded.tenant, excluded.pool, excluded.ended_at, excluded.seats,
     CASE WHEN (known.tenant, known.pool) = (excluded.tenant, excluded.pool) THEN known.place END)`;

const PLACE = `
  WITH next AS (
    SELECT game_id AS id,
      row_number() OVER (PARTITION BY tenant, pool ORDER BY ended_at, game_id) + coalesce((
        SELECT max(place) FROM rated_games WHERE tenant = unplaced.tenant AND pool = unplaced.pool
      ), 0) AS number
    FROM rated_games AS unplaced WHERE game_id = ANY ($1) AND place IS NULL
  ), placed AS (
    UPDATE rated_games SET place = number FROM next WHERE game_id = id
    RETURNING ${RATED_GAME_COLUMNS}
  )
  SELECT * FROM placed ORDER BY place`;

const SKILLS_BEFORE = `
  SELECT key, rating, uncertainty, games
  FROM json_to_recordset($1) AS wanted (key text, "playerId" uuid, pool text, place int), LATERAL (
    SELECT * FROM rating_changes
    WHERE player_id = "playerId" AND pool = wanted.pool AND place < wanted.place
    ORDER BY place DESC LIMIT 1
  ) AS latest`;

const WRITE_CHANGES = `
  INSERT INTO rating_changes (game_id, seat, player_id, pool, place, at, outcome, rating,
    uncertainty, change, games)
  SELECT * FROM json_to_recordset($1) AS change ("gameId" uuid, seat smallint, "playerId" uuid,
    pool text, place int, at timestamptz, outcome text, rating float8, uncertainty float8,
    change float8, games int)`;

const COPY_LATEST = `
  INSERT INTO ratings (player_id, pool, tenant, rating, uncertainty, games, provisional)
  SELECT "playerId", wanted.pool, tenant, rating, uncertainty, games, games < ${SETTLING_GAMES}
  FROM json_to_recordset($1) AS wanted ("playerId" uuid, pool text, tenant uuid), LATERAL (
    SELECT * FROM rating_changes WHERE player_id = "playerId" AND pool = wanted.pool
    ORDER BY place DESC LIMIT 1
  ) AS latest
  ON CONFLICT (player_id, pool) DO UPDATE SET (tenant, rating, uncertainty, games, provisional) =
    (excluded.tenant, excluded.rating, excluded.uncertainty, excluded.games, excluded.provisional)`;

/** How a rated game ended. It is stored in a job, so its fields must not change. */
export interface RatedResult {
  readonly gameId: string;
  readonly tenant: string;
  readonly pool: string;
  readonly endedAt: string;
  readonly seats: readonly RatedSeat[];
}

export type PlacedGame = RatedGameRow & { readonly place: number };

/** A player in a pool, and the first of some games that they played there. */
interface Entrant {
  readonly key: string;
  readonly playerId: string;
  readonly tenant: string;
  readonly pool: string;
  readonly place: number;
}

/** Null for a game that does not count. Anyone can write a record, so an import never does. */
export function ratedResultOf(game: StoredGame): RatedResult | null {
  const { id: gameId, importedBy, state } = game;
  const seats = importedBy ? null : ratedSeatsOf(state);
  if (!seats || state.endedAt === null) return null;
  const endedAt = new Date(state.endedAt).toISOString();
  return {
    gameId,
    tenant: tenantKeyOf(game),
    pool: poolOf(state.settings.ruleset),
    endedAt,
    seats,
  };
}

/** Makes this transaction the only one that places or counts, among all that share the schema. */
export async function lockLedger(manager: EntityManager): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock($1, hashtext(current_schema()))', [
    LEDGER_LOCK,
  ]);
}

/** A game that is known already keeps its place. */
export async function recordResults(
  manager: EntityManager,
  results: readonly RatedResult[],
): Promise<void> {
  await manager.query(RECORD, [JSON.stringify(results)]);
}

/** Gives those of the games that had no place yet, in their new order. It needs the lock. */
export function placeGames(
  manager: EntityManager,
  gameIds: readonly string[],
): Promise<PlacedGame[]> {
  return manager.query(PLACE, [gameIds]);
}

/** Works out the games' changes. Those of each pool must be in order, with no gap. It needs the lock. */
export async function countGames(
  manager: EntityManager,
  games: readonly PlacedGame[],
): Promise<void> {
  if (games.length === 0) return;
  const entrants = JSON.stringify(entrantsIn(games));
  const before = await manager.query<(Skill & { key: string })[]>(SKILLS_BEFORE, [entrants]);
  const skills = new Map(before.map(({ key, ...skill }) => [key, skill]));
  const changes = games.flatMap((game) => changesIn(game, skills));

  const gameIds = games.map(({ gameId }) => gameId);
  await manager.query('DELETE FROM rating_changes WHERE game_id = ANY ($1)', [gameIds]);
  await manager.query(WRITE_CHANGES, [JSON.stringify(changes)]);
  await manager.query(COPY_LATEST, [entrants]);
}

function keyOf(pool: string, playerId: string): string {
  return `${pool} ${playerId}`;
}

function entrantsIn(games: readonly PlacedGame[]): Entrant[] {
  const entrants = new Map<string, Entrant>();
  for (const { tenant, pool, place, seats } of games) {
    for (const { playerId } of seats) {
      const key = keyOf(pool, playerId);
      if (!entrants.has(key)) entrants.set(key, { key, playerId, tenant, pool, place });
    }
  }
  return [...entrants.values()];
}

/** It moves `skills` on past the game. */
function changesIn(game: PlacedGame, skills: Map<string, Skill>): RatingChangeRow[] {
  const { gameId, pool, place, endedAt: at, seats } = game;
  const before = seats.map(({ playerId }) => skills.get(keyOf(pool, playerId)) ?? NEWCOMER);
  return skillsAfter(seats, before).map((after, seat) => {
    const { playerId, outcome } = nth(seats, seat);
    skills.set(keyOf(pool, playerId), after);
    const change = after.rating - nth(before, seat).rating;
    return { gameId, seat, playerId, pool, place, at, outcome, change, ...after };
  });
}
