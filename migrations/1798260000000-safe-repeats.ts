import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Lets tokens and webhooks be asked for twice under one key, and `EventSource` connect again. */
export class SafeRepeats1798260000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE tokens ADD key_hash text, ADD key_salt text;
      CREATE UNIQUE INDEX tokens_key_hash ON tokens (key_hash);

      ALTER TABLE webhooks ADD key_hash text, ADD rotation_key_hash text, ADD overlap_seconds integer;

      CREATE TABLE resumable_streams (
        url_hash text NOT NULL,
        open_at timestamptz NOT NULL,
        CONSTRAINT resumable_streams_pk PRIMARY KEY (url_hash)
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE resumable_streams;
      ALTER TABLE webhooks DROP key_hash, DROP rotation_key_hash, DROP overlap_seconds;
      ALTER TABLE tokens DROP key_hash, DROP key_salt`);
  }
}
