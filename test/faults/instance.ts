import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { defer } from './cleanup.js';
import { CLI } from './rig.js';

const LONGEST_START_MS = 120_000;

/** One process of the built service, which can be ended and started again. */
export class Instance {
  /** Where it listens, or last did. Each start takes a free port. */
  url = '';
  /** The errors that it logged, and the times that it ended unasked. */
  readonly complaints: string[] = [];
  private child: ChildProcess | null = null;

  constructor(
    private readonly settings: Record<string, string>,
    private readonly nodeOptions: string[] = [],
  ) {
    defer(() => this.stop('SIGKILL'));
  }

  async start() {
    const env = { PORT: '0', RATE_LIMIT: 'off', LOG_LEVEL: 'error', ...this.settings };
    const child = spawn(process.execPath, [...this.nodeOptions, CLI, 'serve'], { env });
    this.child = child;
    createInterface(child.stderr).on('line', (line) => this.complaints.push(line));
    this.url = await new Promise((resolve, reject) => {
      const fail = (why: string) => reject(new Error([why, ...this.complaints].join('\n')));
      setTimeout(fail, LONGEST_START_MS, 'An instance did not start').unref();
      createInterface(child.stdout).once('line', (line) => resolve(line.split(' ').at(-1)));
      child.once('close', (code, signal) => {
        if (this.child !== child) return;
        this.child = null;
        this.complaints.push(`It ended by itself, with ${signal ?? code}`);
        fail('An instance ended while starting');
      });
    });
    return this;
  }

  /** Sends the signal before it returns, and then gives the exit code. */
  async stop(signal: 'SIGKILL' | 'SIGTERM') {
    const { child } = this;
    if (!child) return null;
    this.child = null;
    child.kill(signal);
    const [code] = await once(child, 'close');
    return code;
  }
}
