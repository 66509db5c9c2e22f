import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { nth } from '../../lib/lists.js';
import { Database } from '../database/database.js';
import {
  codeOf,
  isDiskFault,
  readOnlyError,
  reasonOf,
  silenceError,
} from '../database/failures.js';
import { Sql } from '../database/sql.js';
import { withinTime } from '../time-limit.js';
import { Log } from './log.js';

/** Less than the time that a load balancer usually gives a check. */
const CHECK_MS = 3000;
/** A spell of failures is over when a write succeeds this long after the last of them. */
const CALM_MS = 5000;
const REMINDER_MS = 60_000;

const IS_READ_ONLY = `SELECT current_setting('transaction_read_only')::boolean AS "isReadOnly"`;

interface Spell {
  readonly beganAt: number;
  lastFailureAt: number;
  failures: number;
  /** When each kind of failure was last logged. */
  readonly loggedAt: Map<string, number>;
}

/** Knows whether the database takes writes, and logs each spell in which it does not. */
@Injectable()
export class Health implements OnModuleInit, OnModuleDestroy {
  private readonly trialWrites: (() => Promise<void>)[] = [];
  private isStopping = false;
  private spell: Spell | null = null;
  private diskFault: { readonly error: unknown; readonly at: number } | null = null;

  constructor(
    private readonly database: Database,
    private readonly sql: Sql,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    const problem = this.database.encodingProblem;
    if (problem) this.log.warn({}, `${problem} Then restore a backup into it.`);
  }

  onModuleDestroy(): void {
    this.isStopping = true;
  }

  /** Whether a spell of failures has begun, and no write has yet shown that it is over. */
  get isFailing(): boolean {
    return this.spell !== null;
  }

  /** Adds a write for `check` to try. It must be cheap however often it is called. */
  addTrialWrite(write: () => Promise<void>): void {
    this.trialWrites.push(write);
  }

  /** Whether a write could succeed now. It answers soon even if the database does not. */
  async check(): Promise<boolean> {
    try {
      await withinTime(
        CHECK_MS,
        () => this.tryWriting(),
        () => silenceError(CHECK_MS),
      );
      return true;
    } catch (error) {
      this.noteFailure(error, 'check health');
      return false;
    }
  }

  /** Throws if a write has just failed on the disk: a small one may fit where a move does not. */
  requireSoundDisk(): void {
    if (this.diskFault && performance.now() - this.diskFault.at < CALM_MS)
      throw this.diskFault.error;
  }

  /** Logs the first failure of each kind in a spell, and then one a minute. */
  noteFailure(error: unknown, task: string): void {
    // What is cut off by the service's own stop says nothing of the database.
    if (this.isStopping) return;
    const now = performance.now();
    if (isDiskFault(error) && error !== this.diskFault?.error) this.diskFault = { error, at: now };
    this.spell ??= { beganAt: now, lastFailureAt: now, failures: 0, loggedAt: new Map() };
    this.spell.lastFailureAt = now;
    const failures = ++this.spell.failures;
    const [code, reason] = [codeOf(error), reasonOf(error)];
    if (now - (this.spell.loggedAt.get(code || reason) ?? -Infinity) < REMINDER_MS) return;
    this.spell.loggedAt.set(code || reason, now);
    this.log.error({ task, reason, failures }, 'the database is unavailable');
  }

  noteWrite(): void {
    if (!this.spell || performance.now() - this.spell.lastFailureAt < CALM_MS) return;
    const { beganAt, lastFailureAt, failures } = this.spell;
    const seconds = Math.round((lastFailureAt - beganAt) / 1000);
    this.log.warn({ seconds, failures }, 'the database is back');
    this.spell = null;
  }

  private async tryWriting(): Promise<void> {
    this.requireSoundDisk();
    const rows = await this.sql.rows<{ isReadOnly: boolean }>(IS_READ_ONLY);
    if (nth(rows, 0).isReadOnly) throw readOnlyError();
    for (const write of this.trialWrites) await write();
  }
}
