import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { OpenPosition, Rules } from '../engine/index.js';
import { mostSplitsIn } from '../engine/moves/breadth.js';
import { FairQueue } from '../lib/fair-queue.js';
import { OpenCounts } from '../lib/open-counts.js';
import { unavailable } from '../platform/errors.js';

/** Listing this many takes a few milliseconds. */
const MOST_SPLITS_IN_A_SHORT_LIST = 1000;
const QUICK_MS = 10;
/** Sending a list takes about as long again as making it, so long ones get a fifth of the thread. */
const RESTS_FOR_A_LIST = 9;
const MOST_WAITING = 32;

/** Whether a position's legal moves could take long to list. Asking is always quick. */
export function mayListLong(rules: Rules, position: OpenPosition | null): boolean {
  return mostSplitsIn(rules, position) > MOST_SPLITS_IN_A_SHORT_LIST;
}

/**
 * With teams of three and a hand of wild cards, a position can have tens of thousands of legal moves.
 * Those who ask for such lists take turns, and a slow one is followed by a rest.
 */
@Injectable()
export class LongLists implements OnModuleDestroy {
  private readonly queue = new FairQueue(1);
  private readonly waiting = new OpenCounts();
  private restsUntil = 0;
  private isStopped = false;

  async make<Result>(owner: string, list: () => Result): Promise<Result> {
    const release = this.waiting.take(owner, MOST_WAITING);
    if (!release) throw unavailable('Too many long lists of moves are waiting to be made.');
    return this.queue.run(owner, () => this.afterRest(list)).finally(release);
  }

  onModuleDestroy(): void {
    this.isStopped = true;
  }

  private async afterRest<Result>(list: () => Result): Promise<Result> {
    if (this.isStopped) throw unavailable('This instance is stopping.');
    const rest = this.restsUntil - performance.now();
    if (rest > 0) await sleep(rest);
    const began = performance.now();
    try {
      return list();
    } finally {
      const tookMs = performance.now() - began;
      if (tookMs > QUICK_MS) this.restsUntil = performance.now() + tookMs * RESTS_FOR_A_LIST;
    }
  }
}
