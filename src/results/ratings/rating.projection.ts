import type { DataSource, EntityManager } from 'typeorm';
import { NIL } from 'uuid';
import type { Projection } from '../../games/store/projection.js';
import {
  countGames,
  GAMES_AT_ONCE,
  gamesAfter,
  lockLedger,
  type Place,
  placeGames,
  ratedResultOf,
  recordResults,
} from './ledger.js';

const DROP_MISPLACED_CHANGES = `
  DELETE FROM rating_changes AS change WHERE NOT EXISTS (
    SELECT FROM rated_games WHERE (game_id, pool, place) = (change.game_id, change.pool, change.place)
  )`;

const UNPLACED = `
  SELECT game_id AS id FROM rated_games WHERE place IS NULL
  ORDER BY ended_at, game_id LIMIT ${GAMES_AT_ONCE}`;

const DROP_UNFOUNDED_RATINGS = `
  DELETE FROM ratings AS rating
  WHERE NOT EXISTS (SELECT FROM rating_changes WHERE (player_id, pool) = (rating.player_id, rating.pool))
    OR NOT EXISTS (SELECT FROM players WHERE id = rating.player_id AND name IS NOT NULL)`;

/** Counts every rated game again, in its recorded order. One that has no place goes by when it ended. */
export const RATING_PROJECTION: Projection = {
  async rebuildGame(manager, game) {
    const result = ratedResultOf(game);
    if (result) await recordResults(manager, [result]);
  },

  async finish(source) {
    await source.query(DROP_MISPLACED_CHANGES);
    for (let placed = GAMES_AT_ONCE; placed === GAMES_AT_ONCE;)
      placed = await withLedger(source, placeNext);
    let last: Place | undefined = { tenant: NIL, pool: '', place: 0 };
    while (last) {
      const after: Place = last;
      last = await withLedger(source, (manager) => countNext(manager, after));
    }
    await withLedger(source, (manager) => manager.query(DROP_UNFOUNDED_RATINGS));
  },
};

function withLedger<Result>(
  source: DataSource,
  work: (manager: EntityManager) => Promise<Result>,
): Promise<Result> {
  return source.transaction(async (manager) => {
    await lockLedger(manager);
    return work(manager);
  });
}

async function placeNext(manager: EntityManager): Promise<number> {
  const ids = (await manager.query<{ id: string }[]>(UNPLACED)).map(({ id }) => id);
  await countGames(manager, await placeGames(manager, ids));
  return ids.length;
}

/** Gives the last that it counted. */
async function countNext(manager: EntityManager, after: Place): Promise<Place | undefined> {
  const games = await gamesAfter(manager, after);
  await countGames(manager, games);
  return games.at(-1);
}
