import { Injectable } from '@nestjs/common';
import type { Feed } from '../lib/feed.js';
import { Multimap } from '../lib/multimap.js';
import { OpenCounts } from '../lib/open-counts.js';
import { Config } from '../platform/config.js';
import { ApiError } from '../platform/errors.js';
import { accountOf } from '../platform/limits.js';
import { Metrics } from '../platform/observability/metrics.js';
import { WallClock } from '../platform/wall-clock.js';
import { message } from '../platform/words/message.js';
import type { Visitor } from './caller.js';
import { expired } from './principals.js';

/** A stream that was opened with a token or a key. */
export interface OwnedStream {
  readonly playerId: string;
  readonly ownerId: string;
  readonly tokenId: string;
  readonly feed: Feed<unknown>;
}

/** Knows whose each open stream is: to limit them, and to close them when their right ends. */
@Injectable()
export class OpenStreams {
  private readonly counts = new OpenCounts();
  /** Each is here under its token's id and under its player's. */
  private readonly owned = new Multimap<OwnedStream>();

  constructor(
    private readonly config: Config,
    private readonly metrics: Metrics,
    private readonly clock: WallClock,
  ) {}

  admit(visitor: Visitor, feed: Feed<unknown>): void {
    const { playerId, credential } = visitor;
    for (const release of this.takePlaces(visitor)) feed.onClose(release);
    if (playerId && credential) {
      const stream = { playerId, ownerId: credential.ownerId, tokenId: credential.id, feed };
      for (const id of [playerId, credential.id]) feed.onClose(this.owned.add(id, stream));
    }
    if (credential?.expiresAt) {
      const left = credential.expiresAt.getTime() - this.clock.now();
      feed.onClose(this.clock.after(left, () => feed.close(expired())));
    }
    this.metrics.streams.inc();
    feed.onClose(() => this.metrics.streams.dec());
  }

  /** Those of a token, or those of a player. */
  closeAllOf(id: string, why: ApiError): void {
    for (const { feed } of this.owned.get(id)) feed.close(why);
  }

  /** Whether a player has a stream open on this instance. */
  isListening(playerId: string): boolean {
    return [...this.owned.get(playerId)].length > 0;
  }

  allOwned(): OwnedStream[] {
    return [...new Set(this.owned.keys().flatMap((id) => [...this.owned.get(id)]))];
  }

  private takePlaces(visitor: Visitor): (() => void)[] {
    const { rateLimit, maxStreams, rateAddressFactor } = this.config;
    const { kind, playerId, application } = visitor;
    if (!rateLimit) return [];
    const holders = new Map<string, number>();
    if (kind !== 'application')
      holders.set(accountOf(visitor), maxStreams * (playerId ? 1 : rateAddressFactor));
    if (application) holders.set(application.id, application.limits.maxStreams);

    const releases: (() => void)[] = [];
    for (const [holder, most] of holders) {
      const release = this.counts.take(holder, most);
      if (!release) {
        for (const taken of releases) taken();
        const detail = message('streams.tooMany', { most });
        throw new ApiError('TOO_MANY_STREAMS', detail, { retryAfter: 5 });
      }
      releases.push(release);
    }
    return releases;
  }
}
