import { newSecret } from '../ids.js';
import { withinTime } from '../time-limit.js';
import type { Connection } from './connection.js';
import { reasonOf } from './failures.js';
import type { Sql } from './sql.js';

const PATIENCE_MS = 5000;
const ADVICE =
  'Set LISTEN_URL to the same database on the server itself, or through a pooler in session mode.';

/**
 * Begins to listen, and sends a test message to find out whether that works. A pooler in transaction
 * mode takes a `LISTEN` without complaint, and then passes nothing on.
 */
export async function requireHearing(
  setting: string,
  channel: string,
  sql: Sql,
  listen: () => Promise<Connection>,
): Promise<void> {
  const connection = await listen().catch((cause: unknown) => {
    throw new Error(`Could not listen through ${setting}. ${reasonOf(cause)}`, { cause });
  });
  // To other instances it is a batch with no news in it.
  const test = JSON.stringify([newSecret(9)]);
  const heard = new Promise<void>((resolve) => {
    connection.on('notification', ({ payload }) => payload === test && resolve());
  });
  await sql.rows('SELECT pg_notify($1, $2)', [channel, test]);
  const deaf = (): Error =>
    new Error(`No NOTIFY comes through ${setting}, so news between instances would lag. ${ADVICE}`);
  await withinTime(PATIENCE_MS, () => heard, deaf).catch(async (error: unknown) => {
    // A pooler lends the session on to its other clients.
    await connection.ask(`UNLISTEN ${channel}`).catch(() => undefined);
    throw error;
  });
}
