/**
 * Writes ratings. A result is recorded, is given the next place in its pool, and is then counted on
 * top of the changes before that place. Each step can be repeated, so `rebuild` can run beside instances.
 */
import type { EntityManager } from 'typeorm';
import { correctionsIn } from '../../games/model/corrections.js';
import { type RatedSeat, ratedSeatsOf } from '../../games/model/rated-games.js';
import type { StoredGame } from '../../games/store/stored-game.js';
import { nth } from '../../lib/lists.js';
import { poolOf, tenantKeyOf } from './pools.js';
import type { RatedGameRow, RatingChangeRow } from './rating.entity.js';
import type { skillsAfter } from './scoring.js';
import { NEWCOMER, SETTLING_GAMES, type Skill } from './skill.js';

/** Any number that no other program on the same database takes as an advisory lock. */
const LEDGER_LOCK = 0x6d617272;

/** Instances wait for the ledger while so many are counted. */
export const GAMES_AT_ONCE = 200;

const RATED_GAME_COLUMNS = `game_id AS "gameId", tenant, pool, place, ended_at AS "endedAt", seats`;

const RECORD = `
  INSERT INTO rated_games AS known (game_id, tenant, pool, ended_at, seats, corrections)
  SELECT DISTINCT ON ("gameId") "gameId", tenant, pool, "endedAt", seats, coalesce(corrections, 0)
  FROM json_to_recordset($1) AS result ("gameId" uuid, tenant uuid, pool text,
    "endedAt" timestamptz, seats json, corrections int)
  ORDER BY "gameId", corrections DESC NULLS LAST
  ON CONFLICT (game_id) DO UPDATE SET (tenant, pool, ended_at, seats, corrections, place) =
    (excluded.tenant, excluded.pool, excluded.ended_at, excluded.seats, excluded.corrections,
     CASE WHEN (known.tenant, known.pool) = (excluded.tenant, excluded.pool) THEN known.place END)
  WHERE excluded.corrections >= known.corrections`;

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

const PLACES = `
  SELECT tenant, pool, min(place) AS place FROM rated_games WHERE game_id = ANY ($1) GROUP BY 1, 2`;

const FROM_PLACE = `
  SELECT ${RATED_GAME_COLUMNS} FROM rated_games WHERE tenant = $1 AND pool = $2 AND place >= $3
  ORDER BY place LIMIT ${GAMES_AT_ONCE}`;

const NEXT_GAMES = `
  SELECT ${RATED_GAME_COLUMNS} FROM rated_games
  WHERE (tenant, pool, place) > ($1, $2, $3) AND place IS NOT NULL
  ORDER BY tenant, pool, place LIMIT ${GAMES_AT_ONCE}`;

/** It gives the players of void games, whom no new change will name. */
const DROP_CHANGES = `
  WITH dropped AS (DELETE FROM rating_changes WHERE game_id = ANY ($1) RETURNING *)
  SELECT DISTINCT player_id AS "playerId", dropped.pool, tenant
  FROM dropped JOIN rated_games USING (game_id) WHERE json_array_length(seats) = 0`;

const DROP_RATINGS = `
  DELETE FROM ratings USING json_to_recordset($1) AS wanted ("playerId" uuid, pool text)
  WHERE player_id = "playerId" AND ratings.pool = wanted.pool`;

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
  INSERT INTO ratings (player_id, pool, tenant, rating, uncertainty, games, provisional,
    cautious_rating, played_at, bot)
  SELECT "playerId", wanted.pool, tenant, rating, uncertainty, games, games < ${SETTLING_GAMES},
    rating - 3 * uncertainty, at, coalesce((SELECT bot FROM players WHERE id = "playerId"), false)
  FROM json_to_recordset($1) AS wanted ("playerId" uuid, pool text, tenant uuid), LATERAL (
    SELECT * FROM rating_changes WHERE player_id = "playerId" AND pool = wanted.pool
    ORDER BY place DESC LIMIT 1
  ) AS latest
  ON CONFLICT (player_id, pool) DO UPDATE SET
    (tenant, rating, uncertainty, games, provisional, cautious_rating, played_at, bot) =
    (excluded.tenant, excluded.rating, excluded.uncertainty, excluded.games, excluded.provisional,
     excluded.cautious_rating, excluded.played_at, excluded.bot)`;

/** How a rated game ended. It is stored in a job, so its fields must not change. */
export interface RatedResult {
  readonly gameId: string;
  readonly tenant: string;
  readonly pool: string;
  readonly endedAt: string;
  readonly seats: readonly RatedSeat[];
  /** How often it has been corrected, if ever. */
  readonly corrections?: number;
}

export type PlacedGame = Omit<RatedGameRow, 'corrections'> & { readonly place: number };
export type Place = Pick<PlacedGame, 'tenant' | 'pool' | 'place'>;

/** A player in a pool, and the first of some games that they played there. */
interface Entrant {
  readonly key: string;
  readonly playerId: string;
  readonly tenant: string;
  readonly pool: string;
  readonly place: number;
}

/** Null for a game that has never counted. Anyone can write a record, so an import never does. */
export function ratedResultOf(game: StoredGame): RatedResult | null {
  const { id: gameId, importedBy, state } = game;
  if (importedBy || !state.settings.rated || state.endedAt === null) return null;
  const corrections = correctionsIn(state);
  const seats = ratedSeatsOf(state) ?? (corrections > 0 ? [] : null);
  if (!seats) return null;
  const endedAt = new Date(state.endedAt).toISOString();
  return {
    gameId,
    tenant: tenantKeyOf(game),
    pool: poolOf(state.settings.ruleset),
    endedAt,
    seats,
    ...(corrections > 0 && { corrections }),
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

/** The first place that any of these games has in each pool. */
export function firstPlacesOf(
  manager: EntityManager,
  gameIds: readonly string[],
): Promise<Place[]> {
  return manager.query(PLACES, [gameIds]);
}

/** Some games of a pool, in order, from a place on. */
export function gamesFrom(
  manager: EntityManager,
  { tenant, pool, place }: Place,
): Promise<PlacedGame[]> {
  return manager.query(FROM_PLACE, [tenant, pool, place]);
}

/** Some games that follow a place, in its pool or in the next ones. */
export function gamesAfter(
  manager: EntityManager,
  { tenant, pool, place }: Place,
): Promise<PlacedGame[]> {
  return manager.query(NEXT_GAMES, [tenant, pool, place]);
}

/** Works out the games' changes. Those of each pool must be in order, with no gap. It needs the lock. */
export async function countGames(
  manager: EntityManager,
  games: readonly PlacedGame[],
): Promise<void> {
  if (games.length === 0) return;
  // A void game's old changes must be gone before anyone's skill is read, or it would count still.
  const gameIds = games.map(({ gameId }) => gameId);
  const freed = await manager.query<unknown[]>(DROP_CHANGES, [gameIds]);
  const entrants = JSON.stringify(entrantsIn(games));
  const before = await manager.query<(Skill & { key: string })[]>(SKILLS_BEFORE, [entrants]);
  const skills = new Map(before.map(({ key, ...skill }) => [key, skill]));
  // Its library is 500 modules, which a service with no rated games never needs.
  const scoring = await import('./scoring.js');
  const changes = games.flatMap((game) => changesIn(game, skills, scoring.skillsAfter));
  await manager.query(WRITE_CHANGES, [JSON.stringify(changes)]);
  if (freed.length > 0) {
    await manager.query(DROP_RATINGS, [JSON.stringify(freed)]);
    await manager.query(COPY_LATEST, [JSON.stringify(freed)]);
  }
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
function changesIn(
  game: PlacedGame,
  skills: Map<string, Skill>,
  score: typeof skillsAfter,
): RatingChangeRow[] {
  const { gameId, pool, place, endedAt: at, seats } = game;
  if (seats.length === 0) return [];
  const before = seats.map(({ playerId }) => skills.get(keyOf(pool, playerId)) ?? NEWCOMER);
  return score(seats, before).map((after, seat) => {
    const { playerId, outcome } = nth(seats, seat);
    skills.set(keyOf(pool, playerId), after);
    const change = after.rating - nth(before, seat).rating;
    return { gameId, seat, playerId, pool, place, at, outcome, change, ...after };
  });
}
