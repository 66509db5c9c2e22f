import { randomBytes } from 'node:crypto';
import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

const POSTGRES = process.env.TEST_DATABASE_URL;

export const isOnPostgres = Boolean(POSTGRES);

/** For what only a Postgres server can show. `.ci/run` has one. */
export const withPostgres = POSTGRES ? describe : describe.skip;

/** An empty folder, which is removed when the suite ends. */
export function scratchFolder() {
  return mkdtempSync(join(process.env.TEST_SUITE_SCRATCH, 'case-'));
}

/** A blank database is one on which no migration has run. */
export function newEmbedded({ isBlank = false } = {}) {
  const folder = scratchFolder();
  cpSync(join(process.env.TEST_SCRATCH, isBlank ? 'blank' : 'migrated'), folder, {
    recursive: true,
  });
  return { DATA_DIR: folder };
}

/** The settings for a database of a test's own: in Postgres if there is one, and else embedded. */
export async function newDatabase({ isBlank = false } = {}) {
  if (!POSTGRES) return newEmbedded({ isBlank });
  const url = new URL(POSTGRES);
  url.pathname = `test_${randomBytes(6).toString('hex')}`;
  await sql({ DATABASE_URL: POSTGRES }, `CREATE DATABASE ${url.pathname.slice(1)}`);
  return { DATABASE_URL: url.href };
}

export async function sql({ DATABASE_URL }, text, values = []) {
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  return client
    .query(text, values)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}
