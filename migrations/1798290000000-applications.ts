import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Adds applications, moderation and blocks. What is stored already belongs to no application. */
export class Applications1798290000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE applications (
        id uuid NOT NULL,
        limits jsonb NOT NULL,
        CONSTRAINT applications_pk PRIMARY KEY (id)
      );

      ALTER TABLE players ADD application_id uuid, ADD external_id text, ADD metadata json,
        ADD banned boolean NOT NULL DEFAULT false,
        ADD recovery_hash text, ADD recovery_expires_at timestamptz;
      CREATE UNIQUE INDEX players_external ON players (application_id, external_id)
        WHERE external_id IS NOT NULL;
      CREATE UNIQUE INDEX players_recovery ON players (recovery_hash) WHERE recovery_hash IS NOT NULL;

      ALTER TABLE tokens ADD expires_at timestamptz;
      CREATE INDEX tokens_expiry ON tokens (expires_at) WHERE expires_at IS NOT NULL;

      ALTER TABLE games ADD application_id uuid, ADD hidden boolean NOT NULL DEFAULT false;
      DROP INDEX games_lobby;
      CREATE INDEX games_lobby ON games (status, ruleset, id) WHERE listed AND application_id IS NULL;
      CREATE INDEX games_application_lobby ON games (application_id, status, ruleset, id)
        WHERE listed AND application_id IS NOT NULL;

      ALTER TABLE deliveries ADD notice json;

      CREATE TABLE blocks (
        player_id uuid NOT NULL,
        blocked_id uuid NOT NULL,
        created_at timestamptz NOT NULL,
        CONSTRAINT blocks_pk PRIMARY KEY (player_id, blocked_id)
      );
      CREATE INDEX blocks_blocked ON blocks (blocked_id);

      CREATE TABLE audit_entries (
        id uuid NOT NULL,
        at timestamptz NOT NULL,
        action text NOT NULL,
        target_id uuid NOT NULL,
        details json NOT NULL,
        CONSTRAINT audit_entries_pk PRIMARY KEY (id)
      );
      CREATE INDEX audit_entries_target ON audit_entries (target_id, id)`);
  }

  down(): Promise<void> {
    return Promise.reject(
      new Error('Applications’ games would be open to everyone. Restore a backup.'),
    );
  }
}
