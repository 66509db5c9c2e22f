import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = `
  CREATE TABLE players (
    id uuid NOT NULL,
    name text,
    login text,
    password_hash text,
    created_at timestamptz NOT NULL,
    CONSTRAINT players_pk PRIMARY KEY (id)
  );
  CREATE UNIQUE INDEX players_login ON players (login);

  CREATE TABLE tokens (
    player_id uuid NOT NULL,
    id uuid NOT NULL,
    hash text NOT NULL,
    label text,
    created_at timestamptz NOT NULL,
    CONSTRAINT tokens_pk PRIMARY KEY (player_id, id)
  );
  CREATE UNIQUE INDEX tokens_hash ON tokens (hash);

  -- Each move rewrites its game's row. Room on the page lets that happen with no index write,
  -- and the toast target keeps a state from being compressed every time.
  CREATE TABLE games (
    id uuid NOT NULL,
    revision integer NOT NULL,
    warned integer NOT NULL,
    deadline timestamptz,
    due_at timestamptz,
    waiting_on uuid,
    imported_by uuid,
    rematch_of uuid,
    listed boolean NOT NULL,
    status text NOT NULL,
    ruleset text NOT NULL,
    invite text NOT NULL,
    watch text NOT NULL,
    state json NOT NULL,
    CONSTRAINT games_pk PRIMARY KEY (id)
  ) WITH (fillfactor = 50, toast_tuple_target = 4080);
  CREATE UNIQUE INDEX games_invite ON games (invite);
  CREATE UNIQUE INDEX games_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;
  CREATE INDEX games_lobby ON games (status, ruleset, id) WHERE listed;
  CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;

  CREATE TABLE entries (
    game_id uuid NOT NULL,
    at timestamptz NOT NULL,
    version integer NOT NULL,
    seat smallint,
    actor text NOT NULL,
    move text,
    events json NOT NULL,
    CONSTRAINT entries_pk PRIMARY KEY (game_id, version)
  );

  CREATE TABLE idempotency_keys (
    player_id uuid NOT NULL,
    key_hash bigint NOT NULL,
    fingerprint integer NOT NULL,
    game_id uuid NOT NULL,
    version integer NOT NULL,
    CONSTRAINT idempotency_keys_pk PRIMARY KEY (player_id, key_hash)
  );

  CREATE TABLE checkpoints (
    game_id uuid NOT NULL,
    version integer NOT NULL,
    state json NOT NULL,
    CONSTRAINT checkpoints_pk PRIMARY KEY (game_id, version)
  );

  CREATE TABLE members (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    captures integer NOT NULL,
    won boolean NOT NULL,
    status text NOT NULL,
    role text NOT NULL,
    counts_as text,
    CONSTRAINT members_pk PRIMARY KEY (player_id, game_id)
  );
  CREATE INDEX members_inbox ON members (player_id, status, game_id);

  CREATE TABLE labels (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    name text NOT NULL,
    CONSTRAINT labels_pk PRIMARY KEY (game_id, player_id)
  );
  CREATE INDEX labels_player ON labels (player_id);

  CREATE TABLE reviews (
    game_id uuid NOT NULL,
    review json NOT NULL,
    CONSTRAINT reviews_pk PRIMARY KEY (game_id)
  );

  CREATE TABLE webhooks (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    types text[] NOT NULL,
    enabled boolean NOT NULL,
    created_at timestamptz NOT NULL,
    CONSTRAINT webhooks_pk PRIMARY KEY (id)
  );
  CREATE INDEX webhooks_player ON webhooks (player_id);

  CREATE TABLE deliveries (
    webhook_id uuid NOT NULL,
    notice_id text NOT NULL,
    type text NOT NULL,
    game_id uuid NOT NULL,
    version integer NOT NULL,
    deadline timestamptz,
    created_at timestamptz NOT NULL,
    queued boolean NOT NULL DEFAULT false,
    status text NOT NULL DEFAULT 'pending',
    attempts integer NOT NULL DEFAULT 0,
    attempted_at timestamptz,
    response_status integer,
    error text,
    CONSTRAINT deliveries_pk PRIMARY KEY (webhook_id, notice_id)
  );
  CREATE INDEX deliveries_recent ON deliveries (webhook_id, created_at);
  CREATE INDEX deliveries_outbox ON deliveries (created_at) WHERE NOT queued;

  CREATE TABLE heartbeat (
    id boolean NOT NULL,
    beat_at timestamptz NOT NULL,
    previous_at timestamptz NOT NULL,
    CONSTRAINT heartbeat_pk PRIMARY KEY (id)
  );

  CREATE TABLE outages (
    ended_at timestamptz NOT NULL,
    started_at timestamptz NOT NULL,
    CONSTRAINT outages_pk PRIMARY KEY (ended_at)
  );`;

export class FirstSchema1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE players, tokens, games, entries, idempotency_keys, checkpoints, members, labels,
        reviews, webhooks, deliveries, heartbeat, outages`);
  }
}
