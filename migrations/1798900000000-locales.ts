import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Lets a player and a webhook choose a language. Those that exist have chosen none. */
export class Locales1798900000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE players ADD locale text; ALTER TABLE webhooks ADD locale text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE players DROP locale; ALTER TABLE webhooks DROP locale');
  }
}
