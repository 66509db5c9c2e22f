import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Sql } from './database/sql.js';
import { CleanUps } from './jobs/clean-ups.js';
import { rateLimited, type RateKey } from './limits.js';
import { WallClock } from './wall-clock.js';

/** No setting lifts these. */
export const MOST_GUESSES = 10;
export const GUESS_WINDOW_MS = 15 * 60_000;

@Entity('guesses')
export class GuessRow {
  /** A hash, since people type their password where the login belongs. */
  @PrimaryColumn('text', { primaryKeyConstraintName: 'guesses_pk' })
  key!: string;

  @Column('int')
  count!: number;

  @Column('timestamptz', { name: 'expires_at' })
  expiresAt!: Date;
}

const COUNT = `
  INSERT INTO guesses AS old VALUES ($1, 1, $3) ON CONFLICT (key) DO UPDATE SET
    count = CASE WHEN old.expires_at > $2 THEN old.count + 1 ELSE 1 END,
    expires_at = CASE WHEN old.expires_at > $2 THEN old.expires_at ELSE $3 END
  RETURNING count - 1 AS earlier, expires_at AS "expiresAt"`;

const READ = `
  SELECT count AS earlier, expires_at AS "expiresAt" FROM guesses WHERE key = $1 AND expires_at > $2`;

/** Counts guesses at a secret in the database, so that more instances or a restart allow no more. */
@Injectable()
export class Guesses {
  constructor(
    private readonly sql: Sql,
    private readonly clock: WallClock,
    cleanUps: CleanUps,
  ) {
    cleanUps.add('old guesses', { table: 'guesses', where: 'expires_at < clock.now' });
  }

  /** Counts one, and refuses it if it is one too many. `kind` is the sentence of that refusal. */
  count(kind: RateKey, target: string): Promise<void> {
    const times = [this.clock.date(), this.clock.date(GUESS_WINDOW_MS)];
    return this.judge(kind, COUNT, [keyOf(kind, target), ...times]);
  }

  /** Refuses as `count` would, and counts nothing. */
  requireRoom(kind: RateKey, target: string): Promise<void> {
    return this.judge(kind, READ, [keyOf(kind, target), this.clock.date()]);
  }

  async forget(kind: RateKey, target: string): Promise<void> {
    await this.sql.rows('DELETE FROM guesses WHERE key = $1', [keyOf(kind, target)]);
  }

  private async judge(kind: RateKey, statement: string, values: unknown[]): Promise<void> {
    const [tally] = await this.sql.rows<{ earlier: number; expiresAt: Date }>(statement, values);
    if (tally && tally.earlier >= MOST_GUESSES)
      throw rateLimited(kind, { msBeforeNext: tally.expiresAt.getTime() - this.clock.now() });
  }
}

function keyOf(kind: RateKey, target: string): string {
  return hash('sha256', `${kind} ${target}`);
}
