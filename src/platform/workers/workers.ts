import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Piscina } from 'piscina';
import { FairQueue } from '../../lib/fair-queue.js';
import { OpenCounts } from '../../lib/open-counts.js';
import { Config } from '../config.js';
import { ApiError, unavailable } from '../errors.js';
import { accountOf, type Payer, RateLimits } from '../limits.js';
import { message } from '../words/message.js';
import type { DeferredList } from './deferred-list.js';
import type { Outcome, Task, Work, Writing } from './work.js';

/** What one player's bots and requests together leave free, and what all those with long work do. */
const SPARE_THREADS = 1;
const BYTES_IN_A_READ = 40_000;
const WHOLE: Writing = { selection: null, mostBytes: Infinity };

/**
 * Does all work that could hold the request thread for more than a few milliseconds. There is one
 * queue, in which owners are charged the time that their work takes. Threads start when they are
 * needed, and give way to the request thread on a busy machine.
 */
@Injectable()
export class Workers implements OnModuleDestroy {
  private readonly threads: Piscina<Task, Outcome | Uint8Array>;
  private readonly queue: FairQueue;
  private readonly counts = new OpenCounts();
  private isStopped = false;

  constructor(
    { botThreads }: Config,
    private readonly limits: RateLimits,
  ) {
    const maxThreads = 2 * botThreads + SPARE_THREADS;
    this.queue = new FairQueue(maxThreads, {
      mostOfOne: botThreads,
      mostBehind: botThreads,
      mostSlow: maxThreads - SPARE_THREADS,
    });
    this.threads = new Piscina({
      filename: new URL('./thread.js', import.meta.url).href,
      minThreads: 0,
      maxThreads,
      idleTimeout: 60_000,
      niceIncrement: 5,
    });
  }

  /**
   * Runs `work` at its owner's turn. Only then is `prepare` called for its input, so what waits holds
   * little memory. Work that `isBehind` is that which nobody waits for.
   */
  async run<Input, Result>(
    work: Work<Input, Result>,
    owner: string,
    prepare: () => Input | Promise<Input>,
    isBehind = false,
  ): Promise<Result> {
    const { ofOne = Infinity, inAll = Infinity, called = work.name } = work.most ?? {};
    const places = [
      this.counts.take(`${called} of ${owner}`, ofOne),
      this.counts.take(called, inAll),
    ];
    const release = (): void => places.forEach((it) => it?.());
    if (places.includes(null)) {
      release();
      throw unavailable(message('error.busy'));
    }
    const task = async (): Promise<unknown> => this.perform(work, await prepare());
    return (await this.queue.run(owner, task, isBehind).finally(release)) as Result;
  }

  /** Makes a list and writes its JSON. The payer is charged reads by its size. */
  async write({ work, input }: DeferredList, payer: Payer, writing = WHOLE): Promise<Uint8Array> {
    const made = this.queue.run(accountOf(payer), () => this.perform(work, input, writing));
    const json = (await made) as Uint8Array;
    await this.limits.chargeAfterwards(payer, json.length / BYTES_IN_A_READ);
    return json;
  }

  /** Work that is under way, and any that comes later, is refused as `UNAVAILABLE`. */
  onModuleDestroy(): Promise<void> {
    this.isStopped = true;
    return this.threads.destroy();
  }

  private async perform(
    { script, name, longestMs }: Work<never, unknown>,
    input: unknown,
    writing?: Writing,
  ): Promise<unknown> {
    this.requireRunning();
    const signal = longestMs ? AbortSignal.timeout(longestMs) : null;
    const outcome = await this.threads
      .run({ script, name, input, writing }, { signal })
      .catch((error: unknown) => {
        this.requireRunning();
        throw signal?.aborted ? unavailable(message('error.tooSlow')) : error;
      });
    if (ArrayBuffer.isView(outcome)) return outcome;
    if ('result' in outcome) return outcome.result;
    const { code, why, facts, prefix } = outcome.refusal;
    throw new ApiError(code, why, facts, prefix);
  }

  private requireRunning(): void {
    if (this.isStopped) throw unavailable(message('error.stopping'));
  }
}
