import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A stream is resumed by a secret in its event ids, so no URL needs to be remembered. */
export class NoResumableStreams1798600000000 implements MigrationInterface {
  readonly drops = ['resumable_streams'];

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE resumable_streams');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE resumable_streams (
        url_hash text NOT NULL,
        open_at timestamptz NOT NULL,
        CONSTRAINT resumable_streams_pk PRIMARY KEY (url_hash)
      )`);
  }
}
