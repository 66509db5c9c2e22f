import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Ranks by a cautious rating, counts corrections, and marks what the queue must know of a player's games. */
export class FairPlay1799000000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE members ADD rated_team smallint, ADD live boolean NOT NULL DEFAULT false,
        ADD left_early boolean NOT NULL DEFAULT false;
      CREATE INDEX members_left_early ON members (player_id, ended_at) WHERE left_early;

      ALTER TABLE rated_games ADD corrections integer NOT NULL DEFAULT 0;

      -- A game that began during a vacation keeps the deadline that its player was given.
      UPDATE calendars SET vacations = (
        SELECT json_agg(vacation::jsonb || jsonb_build_object('coversGamesUpTo',
          ceil(extract(epoch FROM now()) * 1000)) ORDER BY place)
        FROM json_array_elements(vacations) WITH ORDINALITY AS taken (vacation, place)
      ) WHERE json_array_length(vacations) > 0;

      DROP INDEX ratings_leaderboard;
      ALTER TABLE ratings ADD cautious_rating double precision, ADD played_at timestamptz;
      UPDATE ratings SET cautious_rating = rating - 3 * uncertainty, played_at = coalesce((
        SELECT at FROM rating_changes WHERE (player_id, pool) = (ratings.player_id, ratings.pool)
        ORDER BY place DESC LIMIT 1
      ), now());
      ALTER TABLE ratings ALTER cautious_rating SET NOT NULL, ALTER played_at SET NOT NULL;
      CREATE INDEX ratings_leaderboard ON ratings (tenant, pool, cautious_rating, player_id)
        WHERE NOT provisional`);
  }

  down(): Promise<void> {
    return Promise.reject(
      new Error('An older release cannot read substitutes or corrections. Restore a backup.'),
    );
  }
}
