import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { defer } from './cleanup.js';
import { CLI } from './rig.js';

const LONGEST_START_MS = 120_000;
const LONGEST_STOP_MS = 30_000;
const WARNING = 40;

/** One process of the built service, which can be ended and started again. */
export class Instance {
  /** Where it listens, or last did. Each start takes a free port. */
  url = '';
  /** The errors that it logged, and the times that it ended unasked. */
  readonly complaints: string[] = [];
  /** For each spell without its database, the reasons that it logged. */
  readonly spells: string[][] = [];
  isInSpell = false;
  private child: ChildProcess | null = null;

  constructor(
    private readonly settings: Record<string, string>,
    private readonly nodeOptions: string[] = [],
  ) {
    defer(() => this.stop('SIGKILL'));
  }

  async start() {
    const env = { PORT: '0', RATE_LIMIT: 'off', LOG_LEVEL: 'warn', ...this.settings };
    const child = spawn(process.execPath, [...this.nodeOptions, CLI, 'serve'], { env });
    this.child = child;
    this.isInSpell = false;
    createInterface(child.stderr).on('line', (line) => this.read(line));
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

  get isRunning() {
    return this.child !== null;
  }

  /** Sends the signal before it returns, and then gives the exit code. */
  async stop(signal: 'SIGKILL' | 'SIGTERM') {
    const { child } = this;
    if (!child) return null;
    this.child = null;
    child.kill(signal);
    const overdue = setTimeout(() => child.kill('SIGKILL'), LONGEST_STOP_MS);
    const [code] = await once(child, 'close');
    clearTimeout(overdue);
    return code;
  }

  private read(line: string) {
    const { level, msg, reason } = line.startsWith('{') ? JSON.parse(line) : ({} as never);
    if (msg === 'the database is unavailable') {
      if (!this.isInSpell) this.spells.push([]);
      this.isInSpell = true;
      this.spells.at(-1).push(reason);
    } else if (msg === 'the database is back') this.isInSpell = false;
    else if (level !== WARNING) this.complaints.push(line);
  }
}
