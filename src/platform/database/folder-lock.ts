import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';

/** The holder refreshes its lock; one that has gone this long without is taken to be dead. */
const STALE_MS = 30_000;
/** The least that the library allows, for a holder that is known to be dead. */
const SHORTEST_STALE_MS = 2000;

interface Holder {
  readonly pid: number;
  readonly host: string;
}

/** Claims a folder for this process, since two that share one corrupt it. Gives the release. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const holderFile = join(folder, 'holder.json');

  for (let attempt = 0; ; attempt++) {
    const holder = await readHolder(holderFile);
    const fate = holder?.host === hostname() ? await fateOf(holder.pid) : 'unknown';
    try {
      const release = await lockfile.lock(folder, {
        lockfilePath: join(folder, 'lock'),
        stale: fate === 'dead' ? SHORTEST_STALE_MS : STALE_MS,
        update: SHORTEST_STALE_MS / 2,
      });
      await writeFile(holderFile, JSON.stringify({ pid: process.pid, host: hostname() }));
      return release;
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code !== 'ELOCKED') throw cause;
      if (fate !== 'dead' || attempt > 40) throw inUse(folder, holder, cause);
      await sleep(100);
    }
  }
}

function inUse(folder: string, holder: Holder | null, cause: unknown): Error {
  const who = holder ? `process ${holder.pid} on ${holder.host}` : 'another process';
  const advice =
    'Stop it, use another DATA_DIR, or set DATABASE_URL to run several instances. To back up a running service, add --url.';
  return new Error(`The data folder ${folder} is in use by ${who}. ${advice}`, { cause });
}

async function readHolder(file: string): Promise<Holder | null> {
  try {
    return JSON.parse(await readFile(file, 'utf8')) as Holder;
  } catch {
    return null;
  }
}

async function fateOf(pid: number): Promise<'alive' | 'dead'> {
  // A restarted container gives the new process the id of the old one.
  if (pid === process.pid) return 'dead';
  try {
    process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH' ? 'dead' : 'alive';
  }
  // A killed process that nobody has reaped still takes signals. Linux shows it as a zombie.
  const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '');
  return /^State:\s+Z/m.test(status) ? 'dead' : 'alive';
}
