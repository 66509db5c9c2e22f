import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Adds the outbox, and takes the schedule of webhooks' attempts over from pg-boss. */
export class OneOutbox1798245000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE outbox (
        consumer text NOT NULL,
        id uuid NOT NULL,
        created_at timestamptz NOT NULL,
        message json NOT NULL,
        CONSTRAINT outbox_pk PRIMARY KEY (consumer, id)
      );

      CREATE TABLE recent_notices (
        player_id uuid NOT NULL,
        game_id uuid NOT NULL,
        deadline timestamptz,
        created_at timestamptz NOT NULL,
        version integer NOT NULL,
        type text NOT NULL,
        CONSTRAINT recent_notices_pk PRIMARY KEY (player_id, game_id, type)
      );

      ALTER TABLE deliveries ADD due_at timestamptz, DROP queued;
      UPDATE deliveries SET due_at = now() WHERE status = 'pending';
      CREATE INDEX deliveries_due ON deliveries (webhook_id, due_at) WHERE due_at IS NOT NULL;

      ALTER TABLE webhooks
        ADD paused_until timestamptz, ADD old_secret text, ADD old_secret_until timestamptz`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE outbox, recent_notices;
      ALTER TABLE deliveries DROP due_at, ADD queued boolean NOT NULL DEFAULT false;
      CREATE INDEX deliveries_outbox ON deliveries (created_at) WHERE NOT queued;
      ALTER TABLE webhooks DROP paused_until, DROP old_secret, DROP old_secret_until`);
  }
}
