import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Lists who may come back to a rematch. For one that is waiting, they are those who are at it now. */
export class ReturningToRematches1798800000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE games ADD may_return uuid[] NOT NULL DEFAULT '{}';

      UPDATE games SET may_return = guests.ids FROM (
        SELECT game_id, array_agg(player_id) AS ids FROM members
        WHERE status = 'waiting' AND role <> 'host' GROUP BY game_id
      ) AS guests
      WHERE id = guests.game_id AND rematch_of IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE games DROP may_return');
  }
}
