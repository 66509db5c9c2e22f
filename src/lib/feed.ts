/** The next item, `wait` if there is none yet, or `end`. */
export type Pulled<Item> = Item | 'wait' | 'end';

/**
 * A stream that is pulled: it makes an item only when its reader asks, so a slow reader holds no
 * queue. It is no generator, because a generator that is waiting cannot be told to stop.
 */
export class Feed<Item> implements AsyncIterableIterator<Item> {
  private readonly releases: (() => void)[] = [];
  private isOpen = true;
  private isStirred = false;
  private failure: Error | null = null;
  private resume: (() => void) | null = null;

  constructor(private readonly pull: () => Pulled<Item> | Promise<Pulled<Item>>) {}

  /** A feed with nothing to give. */
  static ended<Item>(): Feed<Item> {
    const feed = new Feed<Item>(() => 'end');
    feed.close();
    return feed;
  }

  get isClosed(): boolean {
    return !this.isOpen;
  }

  /** Whether it is closed, and not by a failure. */
  get hasEnded(): boolean {
    return !this.isOpen && !this.failure;
  }

  /** Says that there may be a new item. Saying so too often does no harm. */
  wake(): void {
    this.isStirred = true;
    this.resume?.();
    this.resume = null;
  }

  onClose(release: () => void): void {
    if (this.isClosed) release();
    else this.releases.push(release);
  }

  close(failure: Error | null = null): void {
    if (this.isClosed) return;
    this.isOpen = false;
    this.failure = failure;
    for (const release of this.releases) release();
    this.wake();
  }

  async next(): Promise<IteratorResult<Item, undefined>> {
    while (!this.isClosed) {
      this.isStirred = false;
      try {
        const pulled = this.pull();
        const item = pulled instanceof Promise ? await pulled : pulled;
        if (item === 'end' || this.isClosed) this.close();
        else if (item !== 'wait') return { done: false, value: item };
        else if (!this.isStirred) await new Promise<void>((resolve) => (this.resume = resolve));
      } catch (error) {
        this.close(error as Error);
      }
    }
    if (this.failure) throw this.failure;
    return { done: true, value: undefined };
  }

  return(): Promise<IteratorResult<Item, undefined>> {
    this.close();
    return Promise.resolve({ done: true, value: undefined });
  }

  [Symbol.asyncIterator](): this {
    return this;
  }
}
