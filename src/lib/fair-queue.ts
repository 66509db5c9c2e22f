/** Lets a task begin, and says whether it takes one of the places for slow owners. */
type Start = (isSlow: boolean) => void;

/** What one owner has in the queue, and how long their tasks have taken. */
interface Share {
  readonly waiting: Start[];
  readonly waitingBehind: Start[];
  running: number;
  spentMs: number;
  /** Whether their last task was a long one. */
  isSlow: boolean;
}

export interface FairQueueOptions {
  /** How many tasks of one owner may run at once. */
  readonly mostOfOne?: number;
  /** How many tasks that nobody waits for may run at once. */
  readonly mostBehind?: number;
  /** How many tasks may run at once for owners whose last task was a long one. */
  readonly mostSlow?: number;
  readonly now?: () => number;
}

/** Charged as a task starts, so that an owner whose tasks have yet to end does not get every place. */
const STARTING_COST_MS = 1;
/** Several times what a strong bot's turn takes. */
const LONG_TASK_MS = 300;

/**
 * Runs a few tasks at once. Each owner is charged the time that their tasks take, and whoever has
 * been charged least goes next. So one long task costs its owner as many turns as many short ones.
 */
export class FairQueue {
  private readonly shares = new Map<string, Share>();
  /** What had been charged to the last owner to be served. Nobody saves up turns by staying away. */
  private floorMs = 0;
  private running = 0;
  private runningBehind = 0;
  private runningSlow = 0;
  private unfinished = 0;
  private unfinishedBehind = 0;

  constructor(
    private readonly width: number,
    private readonly options: FairQueueOptions = {},
  ) {}

  /** How many tasks that somebody waits for are running or waiting. */
  get awaited(): number {
    return this.unfinished - this.unfinishedBehind;
  }

  /** A task that `isBehind` is one that nobody waits for. It starts only while no other can. */
  async run<Result>(owner: string, task: () => Promise<Result>, isBehind = false): Promise<Result> {
    const { now = (): number => performance.now() } = this.options;
    const share = this.shares.get(owner) ?? {
      waiting: [],
      waitingBehind: [],
      running: 0,
      spentMs: this.floorMs,
      isSlow: false,
    };
    this.shares.set(owner, share);
    this.unfinished++;
    if (isBehind) this.unfinishedBehind++;
    const wasSlow = await new Promise<boolean>((start) => {
      (isBehind ? share.waitingBehind : share.waiting).push(start);
      this.fillPlaces();
    });
    const began = now();
    try {
      return await task();
    } finally {
      const tookMs = now() - began;
      share.spentMs += tookMs;
      share.isSlow = tookMs >= LONG_TASK_MS;
      if (wasSlow) this.runningSlow--;
      share.running--;
      this.running--;
      if (isBehind) {
        this.runningBehind--;
        this.unfinishedBehind--;
      }
      if (--this.unfinished === 0) this.shares.clear();
      this.fillPlaces();
    }
  }

  private fillPlaces(): void {
    const { mostBehind = this.width } = this.options;
    while (this.running < this.width) {
      if (this.startOneOf('waiting')) continue;
      if (this.runningBehind >= mostBehind || !this.startOneOf('waitingBehind')) return;
      this.runningBehind++;
    }
  }

  private startOneOf(list: 'waiting' | 'waitingBehind'): boolean {
    const { mostOfOne = this.width, mostSlow = this.width } = this.options;
    let next: Share | undefined;
    for (const [owner, share] of this.shares) {
      if (isIdle(share) && share.spentMs <= this.floorMs) this.shares.delete(owner);
      const hasPlace = share.running < mostOfOne && (!share.isSlow || this.runningSlow < mostSlow);
      const mayStart = share[list].length > 0 && hasPlace;
      if (mayStart && share.spentMs < (next?.spentMs ?? Infinity)) next = share;
    }
    if (!next) return false;
    this.floorMs = Math.max(this.floorMs, next.spentMs);
    next.spentMs = this.floorMs + STARTING_COST_MS;
    next.running++;
    this.running++;
    if (next.isSlow) this.runningSlow++;
    next[list].shift()?.(next.isSlow);
    return true;
  }
}

function isIdle({ running, waiting, waitingBehind }: Share): boolean {
  return running + waiting.length + waitingBehind.length === 0;
}
