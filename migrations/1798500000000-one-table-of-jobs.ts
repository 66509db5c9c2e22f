import type { MigrationInterface, QueryRunner } from 'typeorm';

const ADD = 'INSERT INTO jobs (kind, owner, lane, payload, created_at, due_at, attempts)';
const NOBODY = `'00000000-0000-0000-0000-000000000000'::uuid`;
const RECEIVERS = `(
  SELECT 'email' AS channel, 'news-mail' AS kind, player_id, '' AS lane, reminders FROM emails
  UNION ALL SELECT 'push', 'push', player_id, md5(endpoint), reminders FROM push_subscriptions
) AS receivers`;

/** Makes a job of all work that waits in the outbox, among deliveries, alerts and letters. */
export class OneTableOfJobs1798500000000 implements MigrationInterface {
  readonly drops = ['outbox', 'alerts', 'letters'];

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE jobs (
        id uuid NOT NULL DEFAULT gen_random_uuid(),
        kind text NOT NULL,
        owner uuid NOT NULL,
        lane text NOT NULL,
        payload json NOT NULL,
        created_at timestamptz NOT NULL,
        due_at timestamptz NOT NULL,
        attempts integer NOT NULL DEFAULT 0,
        claimed_until timestamptz,
        CONSTRAINT jobs_pk PRIMARY KEY (id)
      );
      CREATE INDEX jobs_lane ON jobs (owner, kind, lane, due_at);
      CREATE INDEX jobs_due ON jobs (due_at) WHERE attempts >= 0;

      ${ADD} SELECT consumer, ${NOBODY}, '', message, created_at, created_at, 0
      FROM outbox WHERE consumer IN ('ratings', 'recent-notices');

      ${ADD} SELECT 'webhook', player_id, webhooks.id::text, message, outbox.created_at, outbox.created_at, 0
      FROM outbox JOIN webhooks ON player_id = (message ->> 'playerId')::uuid
      WHERE consumer = 'webhooks' AND enabled AND message ->> 'type' = ANY (types);

      ${ADD} SELECT 'webhook', player_id, id::text,
        coalesce(notice, json_build_object('playerId', player_id, 'type', type, 'gameId', game_id,
          'version', version, 'deadline', round(extract(epoch FROM deadline) * 1000))),
        deliveries.created_at, due_at, attempts
      FROM deliveries JOIN webhooks ON id = webhook_id WHERE due_at IS NOT NULL;
      ALTER TABLE deliveries DROP due_at, DROP notice;

      ${ADD} SELECT kind, player_id, lane, message, created_at, created_at, 0
      FROM outbox JOIN ${RECEIVERS} ON channel = consumer AND player_id = (message ->> 'playerId')::uuid
      WHERE reminders OR message ->> 'type' <> 'deadline-near';

      ${ADD} SELECT kind, player_id, lane,
        json_build_object('playerId', player_id, 'gameId', game_id, 'type', type,
          'occasion', occasion, 'version', version),
        to_timestamp(0), due_at, attempts
      FROM alerts JOIN ${RECEIVERS} USING (channel, player_id)
      WHERE due_at IS NOT NULL AND (reminders OR type <> 'deadline-near');

      CREATE TABLE sent_alerts (
        player_id uuid NOT NULL,
        receiver text NOT NULL,
        game_id uuid NOT NULL,
        type text NOT NULL,
        version integer NOT NULL,
        CONSTRAINT sent_alerts_pk PRIMARY KEY (player_id, receiver, game_id, type)
      );
      INSERT INTO sent_alerts SELECT player_id, lane, game_id, type, occasion
      FROM alerts JOIN ${RECEIVERS} USING (channel, player_id) WHERE due_at IS NULL;
      DROP TABLE outbox, alerts;

      ${ADD} SELECT 'reset-request', ${NOBODY}, '', json_build_object('address', address), created_at, due_at, 0
      FROM letters WHERE due_at IS NOT NULL AND kind = 'reset-request';

      ${ADD} SELECT 'link-mail', player_id, id::text, '{}', created_at, due_at, attempts
      FROM letters WHERE due_at IS NOT NULL AND player_id IS NOT NULL;

      ALTER TABLE letters RENAME TO mailed_links;
      ALTER TABLE mailed_links RENAME CONSTRAINT letters_pk TO mailed_links_pk;
      ALTER INDEX letters_mailbox RENAME TO mailed_links_mailbox;
      ALTER INDEX letters_player RENAME TO mailed_links_player;
      ALTER TABLE mailed_links ADD token_hashes text[] NOT NULL DEFAULT '{}';
      UPDATE mailed_links SET token_hashes = array_remove(ARRAY[token_hash], NULL),
        address = CASE WHEN kind <> 'reset-request' THEN address END,
        password_mark = coalesce(password_mark, (
          SELECT encode(sha256(convert_to(password_hash, 'UTF8')), 'hex') FROM players
          WHERE id = player_id AND kind = 'reset' AND due_at IS NOT NULL));
      ALTER TABLE mailed_links DROP token_hash, DROP due_at, DROP attempts;
      CREATE INDEX mailed_links_tokens ON mailed_links USING gin (token_hashes);

      ALTER TABLE push_subscriptions ADD paused_until timestamptz;
      ALTER TABLE emails ADD pending_address text;
      -- Reminders now go without other news, and must not reach one who has unsubscribed.
      UPDATE emails SET reminders = false WHERE NOT notices;

      -- This finishes any ban or deletion that a crash or a race left half done.
      ${ADD} SELECT 'removal', id, '', '{}', created_at, created_at, 0
      FROM players WHERE banned OR name IS NULL;
      ALTER TABLE jobs ALTER id DROP DEFAULT;

      -- The lock waits for a deletion that is being marked, and holds back one that is to come.
      CREATE FUNCTION is_deleted(uuid) RETURNS boolean STRICT LANGUAGE plpgsql AS
        'BEGIN RETURN (SELECT name IS NULL FROM players WHERE id = $1 FOR KEY SHARE); END';
      CREATE FUNCTION skip_row() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
      CREATE TRIGGER unless_deleted BEFORE UPDATE ON players
      FOR EACH ROW WHEN (OLD.name IS NULL) EXECUTE FUNCTION skip_row()`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Work that is waiting would be lost. Restore a backup.'));
  }
}
