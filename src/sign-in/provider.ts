import { createLocalJWKSet, type JSONWebKeySet } from 'jose';
import * as oauth from 'oauth4webapi';
import { reasonOf } from '../platform/database/failures.js';
import { ApiError } from '../platform/errors.js';
import type { Log } from '../platform/observability/log.js';
import type { WallClock } from '../platform/wall-clock.js';
import { type IdClaims, type Signer, verifyIdToken } from './id-tokens.js';
import { fetchFrom } from './provider-fetch.js';
import { providerDown } from './refusals.js';

/** A key that the provider withdraws is trusted for this long at most. */
const FRESH_MS = 10 * 60_000;
/** Two loads may follow each other at once, and then there is one in each such time. */
const PAUSE_MS = 20_000;

interface Published extends Signer {
  readonly metadata: oauth.AuthorizationServer;
  /** When the metadata was read. The keys may be newer. */
  readonly readAt: number;
}

/** One OpenID provider. It fetches what the provider publishes, rarely, whatever tokens it is shown. */
export class Provider {
  private published: Published | null = null;
  private loading: Promise<void> | null = null;
  private nextLoadAt = -Infinity;
  private isDown = false;

  /** For each request that `oauth4webapi` makes. `fetchFrom` decides where plain HTTP will do. */
  readonly requestOptions = {
    [oauth.allowInsecureRequests]: true,
    [oauth.customFetch]: (url: string, init: object) => fetchFrom(this.issuer, url, init),
  };

  constructor(
    readonly issuer: string,
    private readonly clock: WallClock,
    private readonly log: Log,
  ) {}

  async metadata(): Promise<oauth.AuthorizationServer> {
    return (await this.current()).metadata;
  }

  async verify(idToken: string, audience: string): Promise<IdClaims> {
    const known = this.fresh();
    try {
      return await verifyIdToken(idToken, audience, this.clock.date(), () => this.current());
    } catch (error) {
      const mayBeNewKey = error instanceof ApiError && error.facts.reason === 'BAD_SIGNATURE';
      if (!mayBeNewKey || !known) throw error;
      await this.reload();
      return verifyIdToken(idToken, audience, this.clock.date(), () => this.current());
    }
  }

  /** Tells the operator why, which the player is not told. */
  noteFailure(error: unknown): void {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    this.log.warn({ issuer: this.issuer, reason: reasonOf(cause) }, 'an OpenID provider failed');
  }

  private fresh(): Published | null {
    const { published } = this;
    return published && this.clock.now() - published.readAt < FRESH_MS ? published : null;
  }

  private async current(): Promise<Published> {
    if (!this.fresh()) await this.reload();
    const published = this.fresh();
    if (!published) throw providerDown(PAUSE_MS / 1000);
    return published;
  }

  /** If it is too soon for another load, the outcome of the last one stands. */
  private async reload(): Promise<void> {
    const now = this.clock.now();
    if (!this.loading && now >= this.nextLoadAt) {
      this.nextLoadAt = Math.max(this.nextLoadAt + PAUSE_MS, now);
      this.loading = this.load().finally(() => (this.loading = null));
    }
    await this.loading;
    if (this.isDown) throw providerDown(PAUSE_MS / 1000);
  }

  private async load(): Promise<void> {
    try {
      const { metadata, readAt } = this.fresh() ?? (await this.discover());
      const answer = await fetchFrom(this.issuer, metadata.jwks_uri);
      if (!answer.ok) throw new Error(`${metadata.jwks_uri} answered ${answer.status}`);
      const keys = createLocalJWKSet((await answer.json()) as JSONWebKeySet);
      this.published = { metadata, readAt, issuer: metadata.issuer, keys };
      this.isDown = false;
    } catch (error) {
      this.isDown = true;
      this.noteFailure(error);
    }
  }

  private async discover(): Promise<Pick<Published, 'metadata' | 'readAt'>> {
    const url = new URL(this.issuer);
    const answer = await oauth.discoveryRequest(url, this.requestOptions);
    return {
      metadata: await oauth.processDiscoveryResponse(url, answer),
      readAt: this.clock.now(),
    };
  }
}
