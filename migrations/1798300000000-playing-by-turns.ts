import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Adds quiet time. */
export class PlayingByTurns1798300000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE calendars (
        player_id uuid NOT NULL,
        schedules json NOT NULL,
        vacations json NOT NULL,
        CONSTRAINT calendars_pk PRIMARY KEY (player_id)
      )`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Schedules and plans would be lost. Restore a backup.'));
  }
}
