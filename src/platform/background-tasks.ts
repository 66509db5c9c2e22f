import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { FaultReporter } from './fault-reporter.js';
import { withinTime } from './time-limit.js';
import { WallClock } from './wall-clock.js';

/** Far beyond the limit on any one wait, so only a run that will never end takes this long. */
const STUCK_MS = 120_000;
const RETRY_MS = 1000;

/** Runs background work, so that its faults are logged and a shutdown waits for it. */
@Injectable()
export class BackgroundTasks implements BeforeApplicationShutdown {
  private readonly running = new Set<Promise<void>>();
  private readonly cancels = new Map<object, () => void>();
  private isStopping = false;

  constructor(
    private readonly faults: FaultReporter,
    private readonly clock: WallClock,
  ) {}

  run(task: string, work: () => Promise<unknown>): void {
    if (this.isStopping) return;
    const done: Promise<void> = this.reporting(task, work).finally(() => this.running.delete(done));
    this.running.add(done);
  }

  /**
   * Repeats work, never two runs at once, unless one is stuck: that is logged, and left behind.
   * Gives a function that asks for a run right away.
   */
  every(task: string, milliseconds: number, work: () => Promise<unknown>): () => void {
    const limitMs = Math.max(STUCK_MS, milliseconds);
    const stuck = (): Error => new Error(`It has not ended in ${limitMs / 1000} s.`);
    let isRunning = false;
    let isWanted = false;
    const attempt = (): void => {
      if (isRunning) return;
      isRunning = true;
      isWanted = false;
      this.run(task, () =>
        withinTime(limitMs, work, stuck).finally(() => {
          isRunning = false;
          if (isWanted) setImmediate(attempt);
        }),
      );
    };
    const waitForNext = (): void => {
      if (this.isStopping) return;
      const tick = (): void => {
        waitForNext();
        attempt();
      };
      this.cancels.set(attempt, this.clock.after(milliseconds, tick));
    };
    waitForNext();
    return () => {
      isWanted = true;
      attempt();
    };
  }

  /**
   * Repeats work as `every` does, and a second after it fails. Gives a function that asks for a run
   * by a time. Only the soonest such time is kept, so each run must ask for the next that it needs.
   */
  whenDue(task: string, idleMs: number, work: () => Promise<unknown>): (time: number) => void {
    let dueAt = Infinity;
    const runBy = (time: number): void => {
      if (time >= dueAt || this.isStopping) return;
      dueAt = time;
      this.cancels.get(runBy)?.();
      const ring = (): void => {
        dueAt = Infinity;
        runNow();
      };
      this.cancels.set(runBy, this.clock.after(time - this.clock.now(), ring));
    };
    const runNow = this.every(task, idleMs, () =>
      work().catch((error: unknown) => {
        runBy(this.clock.now() + RETRY_MS);
        throw error;
      }),
    );
    return runBy;
  }

  /** Starts nothing more, and takes what then fails for part of the shutdown. */
  stop(): void {
    this.isStopping = true;
    for (const cancel of this.cancels.values()) cancel();
  }

  /** The database is closed next, so what is running must have settled. */
  async beforeApplicationShutdown(): Promise<void> {
    this.stop();
    await Promise.all(this.running);
  }

  private async reporting(task: string, work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!this.isStopping) this.faults.report(task, error);
    }
  }
}
