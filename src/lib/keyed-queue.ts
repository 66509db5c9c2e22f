/** Runs the tasks of one key one after another, and those of different keys side by side. */
export class KeyedQueue {
  private readonly lastInLine = new Map<string, Promise<unknown>>();

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const result = this.lastInLine.get(key)?.then(task, task) ?? task();
    const leave = (): void => {
      if (this.lastInLine.get(key) === result) this.lastInLine.delete(key);
    };
    this.lastInLine.set(key, result);
    result.then(leave, leave);
    return result;
  }
}
