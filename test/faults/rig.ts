/** Throwaway databases and folders, and the build that runs on them. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { startPostgres } from '../../scripts/postgres.js';
import { defer } from './cleanup.js';

export const ROOT = join(import.meta.dirname, '../..');
export const CLI = join(ROOT, 'dist/src/cli/main.js');

export function buildIfMissing() {
  if (!existsSync(CLI)) execFileSync('npm', ['run', 'build'], { cwd: ROOT, stdio: [0, 2, 2] });
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'marbled-run-'));
  defer(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function temporaryPostgres(settings = {}) {
  const starting = startPostgres(settings);
  defer(async () => (await starting).destroy());
  return starting;
}

let databases = 0;

/** Gives the URL of a new, empty database. */
export async function emptyDatabase(postgres: { url: string }) {
  const name = `run_${++databases}`;
  await query(postgres.url, `CREATE DATABASE ${name}`);
  return postgres.url.replace(/postgres$/, name);
}

export async function query(url: string, text: string, values?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** Polls until a condition holds, and gives the milliseconds that took. */
export async function until(what: string, holds: () => unknown, patienceMs = 90_000) {
  const began = performance.now();
  while (!(await holds())) {
    if (performance.now() - began > patienceMs) throw new Error(`Gave up waiting until ${what}`);
    await sleep(50);
  }
  return performance.now() - began;
}
