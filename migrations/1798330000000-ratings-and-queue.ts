import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Adds ratings and the queue. */
export class RatingsAndQueue1798330000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE rated_games (
        game_id uuid NOT NULL,
        side uuid NOT NULL,
        pool text NOT NULL,
        place integer,
        ended_at timestamptz NOT NULL,
        seats json NOT NULL,
        CONSTRAINT rated_games_pk PRIMARY KEY (game_id)
      );
      CREATE UNIQUE INDEX rated_games_order ON rated_games (side, pool, place);
      CREATE INDEX rated_games_unplaced ON rated_games (ended_at, game_id) WHERE place IS NULL;

      CREATE TABLE rating_changes (
        game_id uuid NOT NULL,
        seat smallint NOT NULL,
        player_id uuid NOT NULL,
        pool text NOT NULL,
        place integer NOT NULL,
        at timestamptz NOT NULL,
        outcome text NOT NULL,
        rating double precision NOT NULL,
        uncertainty double precision NOT NULL,
        change double precision NOT NULL,
        games integer NOT NULL,
        CONSTRAINT rating_changes_pk PRIMARY KEY (game_id, seat)
      );
      CREATE INDEX rating_changes_history ON rating_changes (player_id, pool, place);

      CREATE TABLE ratings (
        player_id uuid NOT NULL,
        pool text NOT NULL,
        side uuid NOT NULL,
        rating double precision NOT NULL,
        uncertainty double precision NOT NULL,
        games integer NOT NULL,
        provisional boolean NOT NULL,
        CONSTRAINT ratings_pk PRIMARY KEY (player_id, pool)
      );
      CREATE INDEX ratings_leaderboard ON ratings (side, pool, rating, player_id)
        WHERE NOT provisional;

      CREATE TABLE queue_tickets (
        id uuid NOT NULL,
        player_id uuid NOT NULL,
        side uuid NOT NULL,
        terms_id text NOT NULL,
        terms json NOT NULL,
        pool text NOT NULL,
        quick boolean NOT NULL,
        partner_id uuid,
        status text NOT NULL,
        game_id uuid,
        created_at timestamptz NOT NULL,
        bots_at timestamptz,
        due_at timestamptz NOT NULL,
        expires_at timestamptz NOT NULL,
        key_hash bigint,
        fingerprint integer,
        CONSTRAINT queue_tickets_pk PRIMARY KEY (id)
      );
      CREATE UNIQUE INDEX queue_tickets_key ON queue_tickets (player_id, key_hash);
      CREATE INDEX queue_tickets_line ON queue_tickets (side, terms_id, created_at)
        WHERE status = 'waiting';
      CREATE INDEX queue_tickets_due ON queue_tickets (due_at) WHERE status = 'waiting';
      CREATE INDEX queue_tickets_expiry ON queue_tickets (expires_at)`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The order of rated games would be lost. Restore a backup.'));
  }
}
