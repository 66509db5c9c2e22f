import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Gives each game a revision that cannot repeat, orders ends by commit, and indexes applications' open games. */
export class RevisionsAndEnds1798400000000 implements MigrationInterface {
  readonly drops = ['endings'];

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE games ALTER revision TYPE uuid USING gen_random_uuid();

      DROP TABLE endings;
      CREATE TABLE last_ends (
        player_id uuid NOT NULL,
        ended_at timestamptz NOT NULL,
        previous_at timestamptz,
        CONSTRAINT last_ends_pk PRIMARY KEY (player_id)
      );
      INSERT INTO last_ends (player_id, ended_at)
      SELECT player_id, max(CASE WHEN imported_by IS NULL THEN ended_at
        ELSE least(ended_at, date_trunc('milliseconds', now())) END)
      FROM members JOIN games ON id = game_id WHERE ended_at IS NOT NULL GROUP BY player_id;
      CREATE INDEX member_tags_newest_ended ON member_tags (player_id, tag, game_id)
        WHERE ended_at IS NOT NULL;

      CREATE TABLE open_games (
        game_id uuid NOT NULL,
        tag text NOT NULL,
        application_id uuid NOT NULL,
        host_id uuid NOT NULL,
        status text NOT NULL,
        deadline timestamptz,
        CONSTRAINT open_games_pk PRIMARY KEY (game_id, tag)
      );
      INSERT INTO open_games
      SELECT id, tag, application_id, host_id, status, deadline FROM games, LATERAL (
        SELECT '' AS tag, application_id AS host_id UNION ALL
        SELECT tag, host_id FROM member_tags WHERE game_id = id AND player_id = application_id
      ) AS tags
      WHERE application_id IS NOT NULL AND status IN ('waiting', 'playing');
      CREATE INDEX open_games_soonest ON open_games
        (application_id, host_id, tag, status, coalesce(deadline, 'infinity'), game_id DESC)`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Older code cannot read these revisions. Restore a backup.'));
  }
}
