import { Piscina } from 'piscina';
import { unavailable } from './errors.js';

/** Threads for work that would keep requests waiting. They start when needed, and yield the CPU. */
export class WorkerPool {
  private readonly threads: Piscina;
  private isStopped = false;

  constructor(script: URL, mostThreads: number) {
    this.threads = new Piscina({
      filename: script.href,
      minThreads: 0,
      maxThreads: mostThreads,
      idleTimeout: 60_000,
      niceIncrement: 5,
    });
  }

  /** Aborting a task ends its thread, and another is started. */
  async run(task: unknown, signal: AbortSignal | null = null): Promise<unknown> {
    this.requireRunning();
    try {
      return (await this.threads.run(task, { signal })) as unknown;
    } catch (error) {
      this.requireRunning();
      throw error;
    }
  }

  /** Tasks that are under way, and any that come later, are refused as `UNAVAILABLE`. */
  stop(): Promise<void> {
    this.isStopped = true;
    return this.threads.destroy();
  }

  private requireRunning(): void {
    if (this.isStopped) throw unavailable('This instance is stopping.');
  }
}
