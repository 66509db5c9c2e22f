import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Adds quiet time, a reminder for each seat, and plans. A rematch that was called off makes way for another. */
export class PlayingByTurns1798300000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE calendars (
        player_id uuid NOT NULL,
        schedules json NOT NULL,
        vacations json NOT NULL,
        CONSTRAINT calendars_pk PRIMARY KEY (player_id)
      );

      ALTER TABLE games ADD plans json NOT NULL DEFAULT '[]',
        ALTER warned TYPE integer[]
        USING CASE WHEN status = 'playing' THEN array_fill(warned, ARRAY[6]) ELSE '{}' END;
      ALTER TABLE games ALTER plans DROP DEFAULT;

      UPDATE games SET rematch_of = NULL FROM snapshots
      WHERE rematch_of IS NOT NULL AND status = 'abandoned' AND game_id = id
        AND state ->> 'startedAt' IS NULL`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Schedules and plans would be lost. Restore a backup.'));
  }
}
