import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Adds tournaments. */
export class Tournaments1799100000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE tournaments (
        id uuid NOT NULL,
        application_id uuid,
        organiser_id uuid NOT NULL,
        name text,
        format text NOT NULL,
        terms json NOT NULL,
        visibility text NOT NULL,
        break_seconds integer NOT NULL,
        invite text NOT NULL,
        watch text NOT NULL,
        secret text NOT NULL,
        status text NOT NULL,
        version integer NOT NULL,
        entrants integer NOT NULL,
        rounds integer,
        round integer NOT NULL,
        winner_id uuid,
        starts_at timestamptz,
        next_round_at timestamptz,
        created_at timestamptz NOT NULL,
        started_at timestamptz,
        ended_at timestamptz,
        CONSTRAINT tournaments_pk PRIMARY KEY (id)
      );
      CREATE UNIQUE INDEX tournaments_invite ON tournaments (invite);
      CREATE INDEX tournaments_of_organiser ON tournaments (organiser_id, id);
      CREATE INDEX tournaments_of_tenant ON tournaments (application_id, visibility, id);

      CREATE TABLE tournament_changes (
        tournament_id uuid NOT NULL,
        version integer NOT NULL,
        at timestamptz NOT NULL,
        type text NOT NULL,
        round integer,
        entrant_id uuid,
        game_id uuid,
        player_id uuid,
        key_hash bigint,
        fingerprint integer,
        CONSTRAINT tournament_changes_pk PRIMARY KEY (tournament_id, version)
      );
      CREATE UNIQUE INDEX tournament_changes_key ON tournament_changes (player_id, key_hash);

      CREATE TABLE entrants (
        id uuid NOT NULL,
        tournament_id uuid NOT NULL,
        name text,
        named_by uuid,
        player_ids uuid[] NOT NULL,
        awaited_ids uuid[] NOT NULL,
        status text NOT NULL,
        is_removed boolean NOT NULL,
        has_returned boolean NOT NULL,
        seed integer,
        rank integer NOT NULL,
        points integer NOT NULL,
        games integer NOT NULL,
        wins integer NOT NULL,
        tie_break integer NOT NULL,
        CONSTRAINT entrants_pk PRIMARY KEY (id)
      );
      CREATE INDEX entrants_of_tournament ON entrants (tournament_id);
      CREATE INDEX entrants_of_player ON entrants USING gin (player_ids);
      CREATE INDEX entrants_named_by ON entrants (named_by) WHERE named_by IS NOT NULL;

      CREATE TABLE pairings (
        tournament_id uuid NOT NULL,
        round integer NOT NULL,
        place integer NOT NULL,
        first_id uuid NOT NULL,
        second_id uuid,
        game_id uuid,
        game_version integer NOT NULL,
        outcome text,
        winner_id uuid,
        CONSTRAINT pairings_pk PRIMARY KEY (tournament_id, round, place)
      );
      CREATE UNIQUE INDEX pairings_game ON pairings (game_id);

      ALTER TABLE games ADD is_result_final boolean NOT NULL DEFAULT false`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Tournaments would be lost. Restore a backup.'));
  }
}
