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
      CREATE INDEX members_scored ON members (scored_for) WHERE scored_for IS NOT NULL;

      CREATE TABLE member_tags (
        player_id uuid NOT NULL,
        tag text NOT NULL,
        game_id uuid NOT NULL,
        host_id uuid NOT NULL,
        CONSTRAINT member_tags_pk PRIMARY KEY (player_id, tag, game_id)
      );
      CREATE INDEX member_tags_host ON member_tags (host_id, tag);
      CREATE INDEX member_tags_game ON member_tags (game_id)`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Older code cannot read a game with tags. Restore a backup.'));
  }
}
