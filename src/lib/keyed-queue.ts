/** Runs the tasks of one key one after another, and those of different keys side by side. */
export class KeyedQueue {
  private readonly lastTasks = new Map<string, Promise<unknown>>();

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const result = this.lastTasks.get(key)?.then(task, task) ?? task();
    const leave = (): void => {
      if (this.lastTasks.get(key) === result) this.lastTasks.delete(key);
    };
    this.lastTasks.set(key, result);
    result.then(leave, leave);
    return result;
  }
}
