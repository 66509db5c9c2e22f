import type { DataSource, EntityManager } from 'typeorm';
import { hasEnded } from '../model/game.js';
import { GameRow, MemberRow, MemberTagRow, OpenGameRow } from './game.entity.js';
import { ADVANCE_LAST_ENDS, endsIn, endsOf } from './last-ends.js';
import { memberRowsOf } from './member-rows.js';
import { gameRowOf, openGameRowsOf, tagRowsOf } from './projections.js';
import { CheckpointRow, SnapshotRow } from './snapshot.entity.js';
import { checkpointsOf, storedState } from './snapshots.js';
import type { Step, StoredGame } from './stored-game.js';

/** Rows that follow from the logs. `marbled rebuild` recomputes each that `app/schema.ts` registers. */
export interface Projection {
  /** Replaces one game's rows, in a transaction that holds that game still. */
  rebuildGame(manager: EntityManager, game: StoredGame, steps: readonly Step[]): Promise<void>;
  /** Runs after the last game, for rows that follow from many. */
  finish?(source: DataSource): Promise<void>;
}

/** What every commit writes besides the log. */
export const GAME_PROJECTION: Projection = {
  async rebuildGame(manager, game, steps) {
    const gameId = game.id;
    const members = memberRowsOf(game);
    for (const table of [MemberRow, MemberTagRow, OpenGameRow, SnapshotRow, CheckpointRow])
      await manager.delete(table, { gameId });
    await manager.save(GameRow, gameRowOf(game));
    await manager.insert(MemberRow, members);
    await manager.insert(MemberTagRow, tagRowsOf(game, members));
    if (hasEnded(game.state)) {
      const ends = JSON.stringify(endsOf(game, members, Date.now()));
      await manager.query(`WITH ends AS (${endsIn('$1')}) ${ADVANCE_LAST_ENDS}`, [ends]);
    } else await manager.insert(OpenGameRow, openGameRowsOf(game));
    await manager.save(SnapshotRow, storedState(gameId, game.state));
    await manager.save(CheckpointRow, checkpointsOf(gameId, steps));
  },
};
