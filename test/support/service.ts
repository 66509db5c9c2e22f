import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdtempSync } from 'node:fs';
import { join, resolve } from 'node:path';
import pg from 'pg';

const BIN = resolve('dist/src/cli/main.js');
const POSTGRES = process.env.TEST_DATABASE_URL;

/** For what only a Postgres server can show. `.ci/run` has one. */
export const withPostgres = POSTGRES ? describe : describe.skip;

export function scratchFolder() {
  return mkdtempSync(join(process.env.TEST_SCRATCH, 'case-'));
}

export function newEmbedded() {
  const folder = scratchFolder();
  cpSync(join(process.env.TEST_SCRATCH, 'prepared'), folder, { recursive: true });
  return { DATA_DIR: folder };
}

/** The settings for a database of a test's own: in Postgres if there is one, and else embedded. */
export async function newDatabase({ isBlank = false } = {}) {
  if (!POSTGRES) return isBlank ? { DATA_DIR: scratchFolder() } : newEmbedded();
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

function environment(settings) {
  const { PATH, SystemRoot } = process.env;
  return { PATH, SystemRoot, ...settings };
}

/** The built `marbled serve`, in a process of its own. */
export class Service {
  url = '';
  log = '';
  child;

  constructor(readonly settings) {}

  static async start(settings = {}) {
    const hasDatabase = 'DATA_DIR' in settings || 'DATABASE_URL' in settings;
    return new Service({ ...(hasDatabase ? {} : await newDatabase()), ...settings }).start();
  }

  get database() {
    const { DATA_DIR, DATABASE_URL } = this.settings;
    return DATABASE_URL ? { DATABASE_URL } : { DATA_DIR };
  }

  /** Starts it, or starts it again on the same port. */
  async start({ daysAhead = 0 } = {}) {
    const preload = daysAhead ? ['--import', './test/support/shift-clock.js'] : [];
    const PORT = this.url ? new URL(this.url).port : '0';
    const env = environment({
      PORT,
      RATE_LIMIT: 'off',
      TEST_DAYS_AHEAD: daysAhead,
      ...this.settings,
    });
    this.child = spawn(process.execPath, [...preload, BIN, 'serve'], { env });
    this.child.stderr.on('data', (text) => (this.log += text));
    this.url = await new Promise((done, fail) => {
      this.child.stdout.on('data', (text) => done(/http:\S+/.exec(text)[0]));
      this.child.on('close', () => fail(new Error(`The service did not start:\n${this.log}`)));
    });
    return this;
  }

  /** Gives the exit code. */
  async stop(signal = 'SIGTERM') {
    if (this.child.exitCode !== null || this.child.signalCode) return this.child.exitCode;
    this.child.kill(signal);
    return (await once(this.child, 'close'))[0];
  }

  async restart({ signal = 'SIGTERM', daysAhead = 0 } = {}) {
    await this.stop(signal);
    await this.start({ daysAhead });
  }

  /** What it logged as its own fault. */
  get faults() {
    return this.log.split('\n').filter((line) => line && !/^{"level":[123]0,/.test(line));
  }
}

/** One service for a suite, which fails if that service logs a fault or does not stop cleanly. */
export function useService(settings = {}) {
  const service = new Service({});
  beforeAll(async () => {
    Object.assign(service.settings, await newDatabase(), settings);
    await service.start();
  });
  afterAll(async () => {
    expect({ exit: await service.stop(), faults: service.faults }).toEqual({ exit: 0, faults: [] });
  });
  return service;
}

/** Runs the built `marbled` to its end. */
export function marbled(args, settings = {}, input = '') {
  return new Promise((done) => {
    const options = { env: environment(settings), maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [BIN, ...args], options, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.on('error', () => undefined).end(input);
  });
}
