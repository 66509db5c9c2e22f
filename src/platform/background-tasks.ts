import { Injectable } from '@nestjs/common';
import { FaultReporter } from './fault-reporter.js';

/** Runs background work, so that its faults are logged and a shutdown waits for it. */
@Injectable()
export class BackgroundTasks {
  private readonly running = new Set<Promise<void>>();
  private readonly timers: NodeJS.Timeout[] = [];
  private isStopping = false;

  constructor(private readonly faults: FaultReporter) {}

  run(task: string, work: () => Promise<unknown>): void {
    if (this.isStopping) return;
    const done: Promise<void> = work()
      .then(
        () => undefined,
        (error: unknown) => (this.isStopping ? undefined : this.faults.report(task, error)),
      )
      .finally(() => this.running.delete(done));
    this.running.add(done);
  }

  /** Repeats work, never two runs at once. Gives a function that asks for a run right away. */
  every(task: string, milliseconds: number, work: () => Promise<unknown>): () => void {
    let isRunning = false;
    let isWanted = false;
    const attempt = (): void => {
      if (isRunning) return;
      isRunning = true;
      isWanted = false;
      this.run(task, () =>
        work().finally(() => {
          isRunning = false;
          if (isWanted) setImmediate(attempt);
        }),
      );
    };
    this.timers.push(setInterval(attempt, milliseconds));
    return () => {
      isWanted = true;
      attempt();
    };
  }

  /** Starts nothing more, and settles once what is running has. */
  async stop(): Promise<void> {
    this.isStopping = true;
    this.timers.forEach(clearInterval);
    await Promise.all(this.running);
  }
}
