/** What processes and databases have used so far. Processes are read from Linux's /proc. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { query } from '../../test/faults/rig.js';

const TICK_MS = 10;

function statOf(pid: number | string) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
    const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
    return { parent: Number(fields[1]), ms: ticks * TICK_MS };
  } catch {
    // It has just ended, and its time has gone to its parent.
    return { parent: 0, ms: 0 };
  }
}

/** Milliseconds of user and system CPU: of all its threads, and of its children that have ended. */
export function cpuOf(pid: number) {
  return statOf(pid).ms;
}

export function cpuOfPostgres({ data }) {
  const postmaster = parseInt(readFileSync(join(data, 'postmaster.pid'), 'utf8'));
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(statOf)
    .filter(({ parent }) => parent === postmaster)
    .reduce((sum, { ms }) => sum + ms, cpuOf(postmaster));
}

export function residentBytes(pid: number) {
  return 1024 * Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
}

export async function walBytes(url: string) {
  const [{ bytes }] = await query(url, `SELECT pg_current_wal_lsn() - '0/0' AS bytes`);
  return Number(bytes);
}

/** Every table of the database, with its indexes, TOAST and free space. */
export async function storedBytes(url: string) {
  const text = 'SELECT sum(pg_total_relation_size(relid)) AS bytes FROM pg_stat_user_tables';
  return Number((await query(url, text))[0].bytes);
}

/** Does the upkeep that a run has left due, so that it does not fall in the next. */
export async function settle(url: string) {
  await query(url, 'VACUUM ANALYZE');
  await query(url, 'CHECKPOINT');
}
