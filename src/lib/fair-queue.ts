import { Rotation } from './rotation.js';

/** Runs a few tasks at once. Those who asked take turns, however much each has asked for. */
export class FairQueue {
  private readonly waiting = new Rotation<() => void>();
  private readonly waitingBehind = new Rotation<() => void>();
  private running = 0;
  private unfinished = 0;

  constructor(private readonly width: number) {}

  /** How many tasks are running or waiting. */
  get size(): number {
    return this.unfinished;
  }

  run<Result>(owner: string, task: () => Promise<Result>): Promise<Result> {
    return this.enqueue(this.waiting, owner, task);
  }

  /** For work that nobody waits for. It starts only while no other is waiting. */
  runBehind<Result>(owner: string, task: () => Promise<Result>): Promise<Result> {
    return this.enqueue(this.waitingBehind, owner, task);
  }

  private async enqueue<Result>(
    line: Rotation<() => void>,
    owner: string,
    task: () => Promise<Result>,
  ): Promise<Result> {
    this.unfinished++;
    if (this.running < this.width) this.running++;
    else await new Promise<void>((start) => line.add(owner, start));
    try {
      return await task();
    } finally {
      this.unfinished--;
      const next = this.waiting.take() ?? this.waitingBehind.take();
      if (next) next();
      else this.running--;
    }
  }
}
