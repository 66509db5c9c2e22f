import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Adds bot accounts, their leaderboards, and the tickets that may meet them. */
export class BotAccounts1799300000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE players ADD bot boolean NOT NULL DEFAULT false;
      ALTER TABLE labels ADD bot boolean NOT NULL DEFAULT false;
      ALTER TABLE queue_tickets ADD with_bots boolean NOT NULL DEFAULT false;
      ALTER TABLE ratings ADD bot boolean NOT NULL DEFAULT false;
      DROP INDEX ratings_leaderboard;
      CREATE INDEX ratings_leaderboard ON ratings (tenant, pool, bot, cautious_rating, player_id)
        WHERE NOT provisional`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX ratings_leaderboard;
      CREATE INDEX ratings_leaderboard ON ratings (tenant, pool, cautious_rating, player_id)
        WHERE NOT provisional;
      ALTER TABLE ratings DROP bot;
      ALTER TABLE queue_tickets DROP with_bots;
      ALTER TABLE labels DROP bot;
      ALTER TABLE players DROP bot`);
  }
}
