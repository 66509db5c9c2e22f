import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Adds email, Web Push and table talk. */
export class MailPushAndTalk1798310000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE alerts (
        channel text NOT NULL,
        player_id uuid NOT NULL,
        game_id uuid NOT NULL,
        type text NOT NULL,
        occasion integer NOT NULL,
        version integer NOT NULL,
        attempts integer NOT NULL,
        due_at timestamptz,
        claimed_until timestamptz,
        CONSTRAINT alerts_pk PRIMARY KEY (channel, player_id, game_id, type)
      );
      CREATE INDEX alerts_due ON alerts (channel, due_at) WHERE due_at IS NOT NULL;

      CREATE TABLE emails (
        player_id uuid NOT NULL,
        address text NOT NULL,
        verified boolean NOT NULL,
        notices boolean NOT NULL,
        reminders boolean NOT NULL,
        unsubscribe_token text NOT NULL,
        CONSTRAINT emails_pk PRIMARY KEY (player_id)
      );
      CREATE INDEX emails_address ON emails (address);
      CREATE UNIQUE INDEX emails_unsubscribe ON emails (unsubscribe_token);

      CREATE TABLE letters (
        id uuid NOT NULL,
        kind text NOT NULL,
        mailbox_hash text NOT NULL,
        address text,
        player_id uuid,
        created_at timestamptz NOT NULL,
        attempts integer NOT NULL,
        due_at timestamptz,
        token_hash text,
        password_mark text,
        expires_at timestamptz,
        CONSTRAINT letters_pk PRIMARY KEY (id)
      );
      CREATE INDEX letters_mailbox ON letters (mailbox_hash);
      CREATE INDEX letters_player ON letters (player_id);
      CREATE INDEX letters_token ON letters (token_hash);
      CREATE INDEX letters_due ON letters (due_at) WHERE due_at IS NOT NULL;

      CREATE TABLE push_subscriptions (
        player_id uuid NOT NULL,
        endpoint text NOT NULL,
        token_id uuid,
        p256dh text NOT NULL,
        auth text NOT NULL,
        reminders boolean NOT NULL,
        created_at timestamptz NOT NULL,
        CONSTRAINT push_subscriptions_pk PRIMARY KEY (player_id, endpoint)
      );

      CREATE TABLE push_keys (
        id smallint NOT NULL,
        public_key text NOT NULL,
        private_key text NOT NULL,
        CONSTRAINT push_keys_pk PRIMARY KEY (id)
      );

      CREATE TABLE messages (
        game_id uuid NOT NULL,
        number integer NOT NULL,
        author_id uuid NOT NULL,
        sent_at timestamptz NOT NULL,
        text text,
        removes integer,
        key_hash text,
        CONSTRAINT messages_pk PRIMARY KEY (game_id, number)
      );
      CREATE INDEX messages_author ON messages (author_id, game_id);

      CREATE TABLE read_marks (
        player_id uuid NOT NULL,
        game_id uuid NOT NULL,
        through integer NOT NULL,
        CONSTRAINT read_marks_pk PRIMARY KEY (player_id, game_id)
      )`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Addresses and messages would be lost. Restore a backup.'));
  }
}
