import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { FairQueue } from '../../lib/fair-queue.js';
import { OpenCounts } from '../../lib/open-counts.js';
import { unavailable } from '../../platform/errors.js';
import { sha256 } from '../../platform/ids.js';
import { accountOf, type Payer } from '../../platform/limits.js';
import { WorkerPool } from '../../platform/workers.js';

const MOST_WAITING_FOR_ONE = 64;
const MOST_WAITING = 256;
const LONGEST_RENDER_MS = 20_000;
const CACHED_BYTES = 16 * 2 ** 20;

/** Turns SVGs into PNGs, as base64. Callers take turns, and an application with all its players is one. */
@Injectable()
export class PngRenderer implements OnModuleDestroy {
  /** A thread of its own, so that a picture never delays a bot's turn or a review. */
  private readonly pool = new WorkerPool(new URL('./png.worker.js', import.meta.url), 1);
  private readonly queue = new FairQueue(1);
  private readonly waiting = new OpenCounts();
  /** By the hash of the SVG, so that a picture is only given to one who could draw the same. */
  private readonly drawn = new LRUCache<string, string>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (png) => png.length,
  });

  async render(payer: Payer, svg: string): Promise<string> {
    const key = sha256(svg).toString('base64');
    const cached = this.drawn.get(key);
    if (cached) return cached;

    const account = payer.application?.id ?? accountOf(payer);
    const release =
      this.queue.size < MOST_WAITING && this.waiting.take(account, MOST_WAITING_FOR_ONE);
    if (!release) throw unavailable('Too many pictures are waiting to be drawn.');
    return this.queue
      .run(account, async () => this.drawn.get(key) ?? this.draw(key, svg))
      .finally(release);
  }

  onModuleDestroy(): Promise<void> {
    return this.pool.stop();
  }

  private async draw(key: string, svg: string): Promise<string> {
    const signal = AbortSignal.timeout(LONGEST_RENDER_MS);
    const png = (await this.pool.run(svg, signal).catch((error: unknown) => {
      throw signal.aborted ? unavailable('The picture took too long to draw.') : error;
    })) as string;
    this.drawn.set(key, png);
    return png;
  }
}
