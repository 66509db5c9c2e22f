import { Injectable } from '@nestjs/common';
import type { Feed } from '../lib/feed.js';
import { Multimap } from '../lib/multimap.js';
import { OpenCounts } from '../lib/open-counts.js';
import { Config } from '../platform/config.js';
import { ApiError } from '../platform/errors.js';
import { accountOf } from '../platform/limits.js';
import { Metrics } from '../platform/observability/metrics.js';
import type { Caller, Visitor } from './caller.js';
import { ResumableStreams } from './resumable-streams.js';

interface Stream {
  readonly playerId: string;
  readonly feed: Feed<unknown>;
}

/** Knows whose each open stream is: to limit them, and to close them when a token is revoked. */
@Injectable()
export class OpenStreams {
  private readonly counts = new OpenCounts();
  private readonly byToken = new Multimap<Stream>();

  constructor(
    private readonly config: Config,
    private readonly metrics: Metrics,
    private readonly resumable: ResumableStreams,
  ) {}

  admit({ playerId, tokenId, address, ticketUrlHash }: Visitor, feed: Feed<unknown>): void {
    const { rateLimit, maxStreams, rateAddressFactor } = this.config;
    const most = rateLimit ? maxStreams * (playerId ? 1 : rateAddressFactor) : Infinity;
    const release = this.counts.take(accountOf({ playerId, address }), most);
    if (!release) {
      const detail = `At most ${most} streams may be open at once. Close one first.`;
      throw new ApiError('TOO_MANY_STREAMS', detail, { retryAfter: 5 });
    }
    const forget = playerId && tokenId ? this.byToken.add(tokenId, { playerId, feed }) : null;
    if (ticketUrlHash) feed.onClose(this.resumable.hold(ticketUrlHash));
    this.metrics.streams.inc();
    feed.onClose(() => {
      release();
      forget?.();
      this.metrics.streams.dec();
    });
  }

  closeAllOf(tokenId: string): void {
    for (const { feed } of this.byToken.get(tokenId)) {
      feed.close(new ApiError('UNAUTHENTICATED', 'The token was revoked.'));
    }
  }

  identities(): Pick<Caller, 'playerId' | 'tokenId'>[] {
    return this.byToken.keys().flatMap((tokenId) => {
      const [stream] = this.byToken.get(tokenId);
      return stream ? { playerId: stream.playerId, tokenId } : [];
    });
  }
}
