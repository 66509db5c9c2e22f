import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const LONGEST_RUN_MS = 180_000;

/** Runs a command to its end, and gives what it printed. It throws if the command fails. */
export async function run(command, args, { settings = {}, input = '' } = {}) {
  const env = { PATH: process.env.PATH, ...settings };
  const options = { env, maxBuffer: 2 ** 26, timeout: LONGEST_RUN_MS };
  const running = promisify(execFile)(command, args, options);
  running.child.stdin.on('error', () => undefined).end(input);
  return (await running).stdout;
}

/** A built copy of Marbled, reached only through what its package.json offers. */
export class Program {
  constructor(readonly folder) {}

  get manifest() {
    return JSON.parse(readFileSync(join(this.folder, 'package.json'), 'utf8'));
  }

  get bin() {
    return join(this.folder, this.manifest.bin.marbled);
  }

  get openApi() {
    return JSON.parse(readFileSync(this.fileOf('./openapi.json'), 'utf8'));
  }

  get operations() {
    return Object.values(this.openApi.paths).flatMap((path) =>
      Object.values(path).map(({ operationId }) => operationId),
    );
  }

  /** Whether it has what the second release added: house rules, applications, mail and the rest. */
  get hasFeatures() {
    return this.operations.includes('presets');
  }

  /** The file behind an entry of `exports`, such as `./client`. */
  fileOf(entry, condition = 'default') {
    const target = this.manifest.exports[entry];
    return join(this.folder, target[condition] ?? target);
  }

  load(entry) {
    return import(pathToFileURL(this.fileOf(entry)).href);
  }

  marbled(args, options = {}) {
    return run(process.execPath, [this.bin, ...args], options);
  }

  /** Serves for as long as `work` takes, and fails on a logged fault or an unclean stop. */
  async serving(settings, work) {
    const env = { PATH: process.env.PATH, PORT: '0', LOG_LEVEL: 'error', ...settings };
    const child = spawn(process.execPath, [this.bin, 'serve'], { env });
    const closed = once(child, 'close');
    let log = '';
    child.stderr.on('data', (text) => (log += text));
    try {
      const url = await new Promise((resolve, reject) => {
        child.stdout.on('data', (text) => resolve(/http:\S+/.exec(text)?.[0]));
        closed.then(() => reject(new Error('The service did not start.')), reject);
      });
      const result = await work(url);
      child.kill();
      const [exit] = await closed;
      assert.deepEqual({ exit, log }, { exit: 0, log: '' });
      return result;
    } catch (error) {
      child.kill('SIGKILL');
      await closed;
      process.stderr.write(log);
      throw error;
    }
  }
}

export const today = new Program(process.cwd());
