import type { EntityManager } from 'typeorm';
import { EntryRow } from '../games/store/entry.entity.js';
import { GameRow, LabelRow, MemberRow } from '../games/store/game.entity.js';
import { entryOf, stepsOf } from '../games/store/log.store.js';
import { gameRowOf, memberRowsOf } from '../games/store/projections.js';
import { CheckpointRow, SnapshotRow } from '../games/store/snapshot.entity.js';
import { checkpointsOf, storedState } from '../games/store/snapshots.js';
import { newStoredGame, type StoredGame } from '../games/store/stored-game.js';
import { ReviewRow } from '../histories/reviews/review.entity.js';
import { nth } from '../lib/lists.js';
import type { Database } from '../platform/database/database.js';
import type { Progress } from './progress.js';

const GAMES_AT_ONCE = 200;

const NEXT_GAMES = `
  SELECT game_id AS id FROM entries WHERE version = 1 AND game_id > $1 ORDER BY game_id LIMIT $2`;

/** Recomputes every projection from the log, a game at a time. Instances may keep running. */
export async function rebuild({ source }: Database, progress: Progress): Promise<number> {
  const total = await source.manager.countBy(EntryRow, { version: 1 });
  // Only a rebuild looks for members by game, so only it pays for the index.
  await source.query('CREATE INDEX IF NOT EXISTS members_rebuilding ON members (game_id)');
  let done = 0;
  for (let last = '00000000-0000-0000-0000-000000000000'; ;) {
    const games = await source.query<{ id: string }[]>(NEXT_GAMES, [last, GAMES_AT_ONCE]);
    if (games.length === 0) break;
    for (const { id } of games) {
      await source.transaction((manager) => rebuildGame(manager, id));
      progress(++done, total);
      last = id;
    }
  }
  await source.query('DROP INDEX IF EXISTS members_rebuilding');
  return done;
}

async function rebuildGame(manager: EntityManager, gameId: string): Promise<void> {
  const row = await manager.findOne(GameRow, {
    where: { id: gameId },
    lock: { mode: 'pessimistic_write' },
  });
  if (!row && (await manager.existsBy(LabelRow, { gameId }))) {
    throw new Error(
      `Game ${gameId} was imported, and only its lost row said by whom. Restore a backup.`,
    );
  }
  const entries = await manager.find(EntryRow, { where: { gameId }, order: { version: 'ASC' } });
  const steps = stepsOf(null, entries.map(entryOf));
  const { state } = nth(steps, steps.length - 1);
  // A game whose row is lost gets new codes, and a revision that no instance has cached.
  const { invite, watch, importedBy, warned, revision } = row ?? {
    ...newStoredGame(state),
    revision: 2 ** 30,
  };
  const game: StoredGame = {
    id: gameId,
    revision: revision + 1,
    invite,
    watch,
    importedBy,
    warned,
    state,
  };

  for (const table of [MemberRow, SnapshotRow, CheckpointRow, ReviewRow])
    await manager.delete(table, { gameId });
  await manager.save(GameRow, gameRowOf(game));
  await manager.insert(MemberRow, memberRowsOf(game));
  await manager.save(SnapshotRow, storedState(gameId, state));
  await manager.save(CheckpointRow, checkpointsOf(gameId, steps));
}
