import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { sha256 } from '../../platform/ids.js';
import { accountOf, type Payer } from '../../platform/limits.js';
import type { WorkOf } from '../../platform/workers/work.js';
import { Workers } from '../../platform/workers/workers.js';
import type { pngOf } from './png.worker.js';

const CACHED_BYTES = 16 * 2 ** 20;

const DRAWING: WorkOf<typeof pngOf> = {
  script: import.meta.resolve('./png.worker.js'),
  name: 'pngOf',
  most: { ofOne: 64, inAll: 256, called: 'pictures' },
  longestMs: 20_000,
};

/** Turns SVGs into PNGs, as base64. An application with all its players takes one turn at that. */
@Injectable()
export class PngRenderer {
  /** By the hash of the SVG, so that a picture is only given to one who could draw the same. */
  private readonly drawn = new LRUCache<string, string, { owner: string; svg: string }>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (png) => png.length,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) =>
      this.workers.run(DRAWING, context.owner, () => context.svg),
  });

  constructor(private readonly workers: Workers) {}

  render(payer: Payer, svg: string): Promise<string> {
    const owner = payer.application?.id ?? accountOf(payer);
    return this.drawn.forceFetch(sha256(svg).toString('base64'), { context: { owner, svg } });
  }
}
