/** The settings under which every statement runs, whatever the server's or the role's defaults are. */
import pg from 'pg';

type Settings = Readonly<Record<string, string | number>>;

/** Longer than the pool keeps an idle connection, so it ends only those that were cut off. */
const ABANDONED_MS = 120_000;

/** What `SESSION_FACTS` gives. */
export interface SessionFacts {
  /** The server's own id for the session. A pooler tells its client another. */
  readonly processId: number;
  readonly schema: string | null;
  /** Postgres has this setting from version 17 on. */
  readonly hasTransactionTimeout: boolean;
}

export const SESSION_FACTS = `
  SELECT pg_backend_pid() AS "processId", current_schema() AS schema,
    current_setting('transaction_timeout', true) IS NOT NULL AS "hasTransactionTimeout"`;

/** The statements that begin and end a transaction on a session that other clients also use. */
export interface TransactionFrame {
  readonly begin: string;
  /** It is a query, so it must not come before a transaction has chosen its isolation level. */
  readonly beforeCommit: string;
}

/** For a session that is ours alone: sets everything once, for as long as the session lasts. */
export function sessionSetup(facts: SessionFacts, limitMs: number): string {
  const settings = {
    ...settingsFor(facts, limitMs),
    default_transaction_isolation: 'read committed',
    idle_session_timeout: ABANDONED_MS,
  };
  return [...assignments('SESSION', settings), durableCommits('SESSION')].join(';');
}

/** For a session behind a pooler: sets everything in each transaction, and leaves nothing behind. */
export function transactionFrame(facts: SessionFacts, limitMs: number): TransactionFrame {
  const settings = assignments('LOCAL', settingsFor(facts, limitMs));
  return {
    begin: ['BEGIN ISOLATION LEVEL READ COMMITTED', ...settings].join(';'),
    beforeCommit: durableCommits('LOCAL'),
  };
}

/**
 * Only one schema is seen, so a table that an install lacks is never taken from another. The server
 * gives up on a statement or an idle transaction after `limitMs`, or never if that is 0. Otherwise
 * one that we had given up on would keep its locks and its process.
 */
function settingsFor({ schema, hasTransactionTimeout }: SessionFacts, limitMs: number): Settings {
  return {
    DateStyle: 'ISO, MDY',
    IntervalStyle: 'postgres',
    TimeZone: 'UTC',
    standard_conforming_strings: 'on',
    array_nulls: 'on',
    extra_float_digits: 1,
    statement_timeout: limitMs,
    idle_in_transaction_session_timeout: limitMs,
    lock_timeout: 0,
    ...(hasTransactionTimeout && { transaction_timeout: 0 }),
    ...(schema !== null && { search_path: schema }),
  };
}

function assignments(scope: 'SESSION' | 'LOCAL', settings: Settings): string[] {
  return Object.entries(settings).map(
    ([name, value]) => `SET ${scope} ${name} = ${pg.escapeLiteral(String(value))}`,
  );
}

/**
 * Only `off` confirms a commit before it is on disk. Any other value is kept, and is set again so
 * that a reload of the server's configuration cannot turn it off under an open session.
 */
function durableCommits(scope: 'SESSION' | 'LOCAL'): string {
  const value = `replace(current_setting('synchronous_commit'), 'off', 'on')`;
  return `SELECT set_config('synchronous_commit', ${value}, ${scope === 'LOCAL'})`;
}
