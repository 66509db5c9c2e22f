import { setImmediate as nextLoop } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { FairQueue } from '../lib/fair-queue.js';
import { KeyedQueue } from '../lib/keyed-queue.js';
import { Rotation } from '../lib/rotation.js';
import { Config } from './config.js';
import { accountOf, type Payer } from './limits.js';

/** How long paced work may hold the thread before it looks for new requests. */
const SLICE_MS = 1;
const ADMITTED_AT_ONCE = 8;

/**
 * Shares the request thread and the database's connections. Bulk work goes in small steps, callers
 * take turns, and a move or a plain read waits for one slice at most.
 */
@Injectable()
export class Pacer {
  private readonly waiting = new Rotation<() => void>();
  private readonly arrived: (() => void)[] = [];
  private readonly admitted = new Map<string, number>();
  private readonly loadsOfOne = new KeyedQueue();
  private readonly loads: FairQueue;
  private isRunning = false;

  constructor({ poolSize, databaseUrl }: Config) {
    this.loads = new FairQueue(databaseUrl ? Math.ceil(poolSize / 3) : 1);
  }

  /** Settles at the caller's turn. What follows it, up to the next real wait, is that turn's work. */
  turn(payer: Payer): Promise<void> {
    return new Promise((proceed) => {
      this.waiting.add(accountOf(payer), proceed);
      if (!this.isRunning) void this.run();
    });
  }

  /**
   * Calls back, in order, once this turn of the event loop has read all its requests. They then take
   * each step side by side, while its code is in the processor's cache, which saves a fifth of their time.
   */
  gather(proceed: () => void): void {
    if (this.arrived.push(proceed) > 1) return;
    setImmediate(() => this.arrived.splice(0).forEach((it) => it()));
  }

  /** Lets a request in at once, unless its caller has just sent a burst of them. */
  admit(payer: Payer): Promise<void> | undefined {
    if (this.admitted.size === 0) setImmediate(() => this.admitted.clear());
    const account = accountOf(payer);
    const count = this.admitted.get(account) ?? 0;
    this.admitted.set(account, count + 1);
    return count < ADMITTED_AT_ONCE ? undefined : this.turn(payer);
  }

  /**
   * Runs a large read. It waits for the caller's earlier work, so that no one piles up results.
   * So `read` must not call `load`.
   */
  load<Result>(payer: Payer, read: () => Promise<Result>): Promise<Result> {
    const account = accountOf(payer);
    return this.loadsOfOne.run(account, async () => {
      await this.turn(payer);
      return this.loads.run(account, read);
    });
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    while (!this.waiting.isEmpty) {
      await nextLoop();
      for (
        const end = performance.now() + SLICE_MS;
        !this.waiting.isEmpty && performance.now() < end;
      ) {
        this.waiting.take()?.();
        // Node runs this once no promise is left to settle, which is when the turn's work is done.
        await new Promise((done) => process.nextTick(done));
      }
    }
    this.isRunning = false;
  }
}
