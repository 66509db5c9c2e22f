import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { defer } from '../../test/faults/cleanup.js';
import { CLI, emptyDatabase, temporaryFolder } from '../../test/faults/rig.js';
import { METRICS_TOKEN } from './http.js';

/** Starts a Node program on a new database. */
export async function startServer(postgres, args: string[], settings = {}) {
  const databaseUrl = await emptyDatabase(postgres);
  return { ...(await startProgram(args, { DATABASE_URL: databaseUrl, ...settings })), databaseUrl };
}

/** The program must print its URL last on its first line. */
async function startProgram(args: string[], settings: Record<string, string>) {
  const logFile = join(temporaryFolder(), 'log');
  const log = openSync(logFile, 'w');
  const child = spawn(process.execPath, args, {
    env: { NODE_ENV: 'production', PORT: '0', RATE_LIMIT: 'off', METRICS_TOKEN, ...settings },
    stdio: ['ignore', 'pipe', log, 'ipc'],
  });
  closeSync(log);
  const exited = once(child, 'exit');
  const complain = () => {
    throw new Error(`A server ended by itself:\n${readFileSync(logFile, 'utf8').slice(-2000)}`);
  };
  child.on('exit', complain);
  defer(() => {
    child.off('exit', complain).kill('SIGKILL');
    return exited;
  });
  const [line] = await once(createInterface(child.stdout), 'line');
  return { url: line.split(' ').at(-1) as string, child };
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/** The built service, with every setting at its default but the rate limits. */
export function startMarbled(postgres, nodeOptions: string[] = [], settings = {}) {
  return startServer(postgres, [...nodeOptions, CLI, 'serve'], settings);
}

export function startEmbedded() {
  return startProgram([CLI, 'serve'], { DATA_DIR: temporaryFolder() });
}
