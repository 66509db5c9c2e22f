// Node loads this file, not Jest, so what it holds lasts from one of a worker's suites to the next.
import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';

/** Jest does not tell a worker which suite is its last, but the next one begins sooner than this. */
const BETWEEN_SUITES_MS = 400;

let [running, write, idle] = [null, null, undefined];

/** The worker's service, started if need be. Its log goes to whoever asked for it last. */
export async function sharedRun(settings, writeLog) {
  write = writeLog;
  if (!running) {
    const DATA_DIR = mkdtempSync(join(process.env.TEST_SCRATCH, 'shared-'));
    cpSync(join(process.env.TEST_SCRATCH, 'migrated'), DATA_DIR, { recursive: true });
    const { runInProcess } = await import('./in-process.native.js');
    running = await runInProcess({ ...settings, DATA_DIR }, (text) => write(text), {});
  }
  return { url: running.url, stop: async () => 0 };
}

/** Call it before moving the clock, which is the whole process's. */
export async function stopSharedRun() {
  const stopping = running;
  running = null;
  await stopping?.stop();
}

export function suiteBegins() {
  clearTimeout(idle);
}

export function suiteEnds() {
  if (running) idle = setTimeout(stopSharedRun, BETWEEN_SUITES_MS);
}
