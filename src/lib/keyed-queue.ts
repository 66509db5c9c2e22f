/** Runs the tasks of one key one after another, and those of different keys side by side. */
export class KeyedQueue {
  /** For each key that has a task under way, those that wait behind it. */
  private readonly lines = new Map<string, (() => void)[]>();

  async run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const line = this.lines.get(key);
    if (line) await new Promise<void>((proceed) => line.push(proceed));
    else this.lines.set(key, []);
    try {
      return await task();
    } finally {
      const next = this.lines.get(key)?.shift();
      if (next) next();
      else this.lines.delete(key);
    }
  }
}
