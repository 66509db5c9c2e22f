import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Adds OpenID accounts and applications' providers, and a count of guesses that instances share. */
export class WhoComesIn1799200000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE players ADD oidc_issuer text, ADD oidc_subject text;
      CREATE UNIQUE INDEX players_oidc ON players (oidc_issuer, oidc_subject)
        WHERE oidc_subject IS NOT NULL;
      ALTER TABLE applications ADD oidc jsonb;
      CREATE TABLE guesses (
        key text CONSTRAINT guesses_pk PRIMARY KEY,
        count int NOT NULL,
        expires_at timestamptz NOT NULL
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE guesses;
      ALTER TABLE applications DROP oidc;
      ALTER TABLE players DROP oidc_issuer, DROP oidc_subject`);
  }
}
