import type { Connection } from './connection.js';

/** What the driver and our statements take for granted, whatever the server's or role's defaults. */
const ASSUMED = {
  DateStyle: 'ISO, MDY',
  IntervalStyle: 'postgres',
  TimeZone: 'UTC',
  standard_conforming_strings: 'on',
  array_nulls: 'on',
  extra_float_digits: '1',
  default_transaction_isolation: 'read committed',
};

/** Longer than the pool keeps an idle connection, so it ends only those that were cut off. */
const ABANDONED_MS = 120_000;

/**
 * `$2` is set only if the session is ours alone. A pooler gives out a process id of its own, and
 * would pass the settings on to its other clients. A setting that the server lacks is left out.
 */
const SET = `
  SELECT set_config(key, value, false) FROM (
    SELECT * FROM json_each_text($1)
    UNION ALL SELECT * FROM json_each_text($2) WHERE pg_backend_pid() = $3
    UNION ALL SELECT 'search_path', quote_ident(current_schema())
      WHERE pg_backend_pid() = $3 AND current_schema() IS NOT NULL
  ) AS wanted WHERE current_setting(key, true) IS NOT NULL`;

/**
 * Sets up a new session. It sees one schema only, so a table that an install lacks is never taken
 * from another. The server gives up on a statement or an idle transaction after `limitMs`, or never
 * if that is 0: else one that we had given up on would keep its locks and its process.
 */
export async function prepareSession(connection: Connection, limitMs: number): Promise<void> {
  const limits = {
    statement_timeout: limitMs,
    idle_in_transaction_session_timeout: limitMs,
    idle_session_timeout: ABANDONED_MS,
    lock_timeout: 0,
    transaction_timeout: 0,
  };
  await connection.ask(SET, [ASSUMED, limits, connection.processID]);
}
