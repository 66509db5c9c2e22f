import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { TestEnvironment } from 'jest-environment-node';
import { suiteBegins, suiteEnds } from './shared-service.native.js';

/** Jest's sandbox for one suite, with a way out to Node's own modules and a folder to work in. */
export default class Environment extends TestEnvironment {
  async setup() {
    suiteBegins();
    await super.setup();
    // See `load-natively.js`.
    this.global.requireNatively = createRequire(import.meta.url);
    // Decorators in a test must leave their metadata where the service looks for it.
    this.global.Reflect = Reflect;
    // For the servers that a service sends to: `afterAll` could close one while the service still runs.
    this.closers = [];
    this.global.afterServices = (close) => void this.closers.push(close);
    this.scratch = mkdtempSync(join(process.env.TEST_SCRATCH, 'suite-'));
    this.global.process.env.TEST_SUITE_SCRATCH = this.scratch;
  }

  async teardown() {
    await Promise.all(this.closers.map((close) => close()));
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
    await super.teardown();
    suiteEnds();
  }
}
