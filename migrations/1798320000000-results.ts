import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Adds tags, search by date and standings. A message that fails can be put off. */
export class Results1798320000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE outbox ADD failures integer NOT NULL DEFAULT 0, ADD retry_at timestamptz;

      ALTER TABLE members ADD ended_at timestamptz, ADD scored_for uuid;
      UPDATE members SET
        ended_at = (SELECT at FROM entries WHERE game_id = members.game_id
                    ORDER BY version DESC LIMIT 1),
        scored_for = (SELECT (state -> 'settings' ->> 'hostId')::uuid FROM snapshots
                      WHERE game_id = members.game_id AND counts_as IS NOT NULL)
      WHERE status IN ('finished', 'abandoned');
      CREATE INDEX members_ended ON members (player_id, ended_at, game_id)
        WHERE ended_at IS NOT NULL;
      CREATE INDEX members_scored ON members (scored_for, game_id) WHERE scored_for IS NOT NULL;

      -- These do not say who has made each seat's moves, so running games are read from their logs.
      DELETE FROM snapshots WHERE game_id IN (SELECT id FROM games WHERE status = 'playing');

      CREATE TABLE member_tags (
        player_id uuid NOT NULL,
        tag text NOT NULL,
        game_id uuid NOT NULL,
        host_id uuid NOT NULL,
        ended_at timestamptz,
        CONSTRAINT member_tags_pk PRIMARY KEY (player_id, tag, game_id)
      );
      CREATE INDEX member_tags_ended ON member_tags (player_id, tag, ended_at, game_id)
        WHERE ended_at IS NOT NULL;
      CREATE INDEX member_tags_game ON member_tags (game_id);

      CREATE TABLE endings (
        id uuid NOT NULL,
        people uuid[] NOT NULL,
        expires_at timestamptz NOT NULL,
        CONSTRAINT endings_pk PRIMARY KEY (id)
      );

      CREATE TABLE standings (
        host_id uuid NOT NULL,
        tag text NOT NULL,
        only_public boolean NOT NULL,
        player_id uuid NOT NULL,
        games integer NOT NULL,
        wins integer NOT NULL,
        captures integer NOT NULL,
        CONSTRAINT standings_pk PRIMARY KEY (host_id, tag, only_public, player_id)
      );
      INSERT INTO standings
      SELECT scored_for, '', only_public, player_id, count(*), count(*) FILTER (WHERE won),
        sum(captures)
      FROM members JOIN games ON id = game_id, unnest('{false,true}'::boolean[]) AS only_public
      WHERE scored_for IS NOT NULL AND (listed OR NOT only_public)
      GROUP BY scored_for, only_public, player_id;
      CREATE INDEX standings_best ON standings
        (host_id, tag, only_public, wins, (-games), captures, player_id) WHERE games > 0`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Older code cannot read a game with tags. Restore a backup.'));
  }
}
