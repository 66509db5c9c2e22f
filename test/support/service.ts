import { Agent } from 'node:http';
import { ADMIN_TOKEN } from './applications.js';
import { isOnPostgres, newDatabase } from './databases.js';
import { runInProcess } from './in-process.native.js';
import { runAsProcess } from './processes.js';
import { sharedRun, stopSharedRun } from './shared-service.native.js';

interface Options {
  /** Nest modules to run beside the service's own. */
  imports?: unknown[];
  /** Runs it so many days in the future, and with it any other service in the test's process. */
  daysAhead?: number;
  /** Runs `marbled serve` itself, for signals, exit codes, locks and Node's flags. */
  ownProcess?: boolean;
  /** A script that Node loads first. It implies `ownProcess`. */
  preload?: string;
  /** Uses the worker’s service and its database. See `useSharedService`. */
  isShared?: boolean;
}

/** The built service, listening on loopback. It runs in the test's process unless told otherwise. */
export class Service {
  url = '';
  log = '';
  /** Keeps connections open from one request to the next, for as long as this run lasts. */
  agent;
  private run;

  constructor(
    readonly settings = {},
    readonly options: Options = {},
  ) {}

  static start(settings = {}, options: Options = {}) {
    return new Service({ ...settings }, options).start();
  }

  get database() {
    const { DATA_DIR, DATABASE_URL } = this.settings;
    return DATABASE_URL ? { DATABASE_URL } : { DATA_DIR };
  }

  get pid() {
    return this.run.pid;
  }

  /** Starts it, or starts it again on the same port and database. `changes` are for this run. */
  async start(changes: Options = {}) {
    const options = { ...this.options, ...changes };
    if (options.daysAhead) await stopSharedRun();
    if (!options.isShared && !this.settings.DATA_DIR && !this.settings.DATABASE_URL)
      Object.assign(this.settings, await newDatabase());
    const PORT = this.url ? new URL(this.url).port : '0';
    const settings = { PORT, RATE_LIMIT: 'off', ...this.settings };
    const isOwnProcess = options.ownProcess || options.preload;
    const run = isOwnProcess ? runAsProcess : options.isShared ? sharedRun : runInProcess;
    this.run = await run(settings, (text) => (this.log += text), options);
    this.url = this.run.url;
    this.agent = new Agent({ keepAlive: true });
    return this;
  }

  /** Gives the exit code. In the test's process, that is 0 unless stopping throws. */
  async stop(signal?: string) {
    const code = await this.run.stop(signal);
    this.agent.destroy();
    return code;
  }

  async restart({ signal, ...changes }: Options & { signal?: string } = {}) {
    await this.stop(signal);
    await this.start(changes);
  }

  /** What it logged as its own fault. */
  get faults() {
    return this.log.split('\n').filter((line) => line && !/^{"level":[123]0,/.test(line));
  }
}

/** One service for a suite, which fails if that service logs a fault or does not stop cleanly. */
export function useService(settings = {}, options: Options = {}) {
  const service = new Service({ ...settings }, options);
  beforeAll(() => service.start());
  afterAll(async () => {
    expect({ exit: await service.stop(), faults: service.faults }).toEqual({ exit: 0, faults: [] });
  });
  return service;
}

/**
 * The service that a worker's suites share, which has the admin token. It holds other suites' players and
 * games, so it is for a suite that looks only at its own, restarts nothing and leaves no bots playing.
 */
export function useSharedService() {
  return useService({ ADMIN_TOKEN }, { isShared: !isOnPostgres });
}
