import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Takes the state out of the row that every move rewrites, and says what format each state has. */
export class OccasionalSnapshots1798243200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE snapshots (
        game_id uuid NOT NULL,
        version integer NOT NULL,
        format smallint NOT NULL,
        state json NOT NULL,
        CONSTRAINT snapshots_pk PRIMARY KEY (game_id)
      ) WITH (fillfactor = 80);
      INSERT INTO snapshots (game_id, version, format, state)
      SELECT id, (state ->> 'version')::int, 1, state FROM games WHERE state ->> 'version' IS NOT NULL;

      ALTER TABLE games ADD wait_version integer;
      UPDATE games SET wait_version = (state -> 'clock' ->> 'version')::int WHERE waiting_on IS NOT NULL;
      ALTER TABLE games DROP state;

      ALTER TABLE checkpoints ADD format smallint NOT NULL DEFAULT 1;
      ALTER TABLE checkpoints ALTER format DROP DEFAULT`);
  }

  down(): Promise<void> {
    return Promise.reject(
      new Error('A game’s latest state cannot be folded in SQL. Restore a backup.'),
    );
  }
}
