import { Injectable } from '@nestjs/common';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import ipaddr from 'ipaddr.js';
import type { LimitedApplication } from './application-limits.js';
import { Config } from './config.js';
import { ApiError } from './errors.js';
import { message, type MessageKey } from './words/message.js';

/** Each class has an allowance of its own, so that polling cannot use up the one for moves. */
export type RateClass = 'move' | 'read' | 'write' | 'heavy' | 'picture' | 'sign-in';

/** Whom work is done for. */
export interface Payer {
  readonly playerId: string | null;
  readonly address: string;
  /** An application pays for its players' work, in place of the address that they call from. */
  readonly application?: LimitedApplication | null;
}

/** One name for all that a player asks for, or with no token all that an address does. */
export function accountOf({ playerId, address }: Payer): string {
  return playerId ?? networkOf(address);
}

const WINDOW_SECONDS = 60;

/** A message that says what there was too much of. It is given `retryAfter`. */
export type RateKey = MessageKey & `rate.${string}`;

interface Allowance {
  readonly limiter: RateLimiterMemory;
  readonly key: string;
  readonly most: number;
  readonly why: RateKey;
}

@Injectable()
export class RateLimits {
  private readonly byPlayer: Record<RateClass, RateLimiterMemory>;
  private readonly byAddress: Record<RateClass, RateLimiterMemory>;
  /** These only count: each application has a limit of its own. */
  private readonly byApplication: Record<RateClass, RateLimiterMemory>;

  constructor(private readonly config: Config) {
    this.byPlayer = limiters(config, 1);
    this.byAddress = limiters(config, config.rateAddressFactor);
    this.byApplication = limiters(config, 1);
  }

  /** Refuses an address whose allowance is gone, before any work is done for it. It costs nothing. */
  async requireRoom(rate: RateClass, address: string): Promise<void> {
    const used = this.config.rateLimit && (await this.byAddress[rate].get(networkOf(address)));
    if (used && used.remainingPoints <= 0 && used.msBeforeNext > 0)
      throw rateLimited('rate.address', used);
  }

  /** The player pays first, so that one who is refused costs those who share the rest nothing. */
  async charge(rate: RateClass, payer: Payer): Promise<void> {
    if (!this.config.rateLimit) return;
    for (const { limiter, key, most, why } of this.allowancesOf(rate, payer)) {
      const used = await limiter.penalty(key, 1);
      if (used.consumedPoints > most) throw rateLimited(why, used);
    }
  }

  /**
   * Charges for work beyond a plain read's, before it is done. Any allowance that is left is
   * enough, so that the largest page can be had under the smallest limit.
   */
  async chargeReads(payer: Payer, reads: number): Promise<void> {
    if (reads >= 1) await this.takeReads(payer, Math.floor(reads));
  }

  /** Charges for work that is done already. It is the payer's next request that may be refused. */
  async chargeAfterwards(payer: Payer, reads: number): Promise<void> {
    if (!this.config.rateLimit || reads < 1) return;
    for (const { limiter, key } of this.allowancesOf('read', payer))
      await limiter.penalty(key, Math.floor(reads));
  }

  /** Refuses a caller whose earlier work has used up their reads since this request was let in. */
  requireReads(payer: Payer): Promise<void> {
    return this.takeReads(payer, 0);
  }

  private async takeReads(payer: Payer, points: number): Promise<void> {
    if (!this.config.rateLimit) return;
    for (const { limiter, key, most, why } of this.allowancesOf('read', payer)) {
      const used = await limiter.penalty(key, points);
      if (used.consumedPoints - points > most) throw rateLimited(why, used);
    }
  }

  private allowancesOf(rate: RateClass, { playerId, address, application }: Payer): Allowance[] {
    const of = (limiter: RateLimiterMemory, key: string, why: RateKey, factor = 1): Allowance => ({
      limiter,
      key,
      most: limiter.points * factor,
      why,
    });
    const shared = application
      ? of(
          this.byApplication[rate],
          application.id,
          'rate.application',
          application.limits.rateFactor,
        )
      : of(this.byAddress[rate], networkOf(address), 'rate.address');
    const hasOwn = playerId !== null && playerId !== application?.id;
    return hasOwn ? [of(this.byPlayer[rate], playerId, 'rate.requests'), shared] : [shared];
  }
}

export function rateLimited(why: RateKey, { msBeforeNext }: { msBeforeNext: number }): ApiError {
  const retryAfter = Math.max(1, Math.ceil(msBeforeNext / 1000));
  return new ApiError('RATE_LIMITED', message(why, { retryAfter }), { retryAfter });
}

/** One IPv6 customer has a whole /64 to call from, so that counts as one address. */
export function networkOf(address: string): string {
  if (!address.includes(':') || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

function limiters(config: Config, factor: number): Record<RateClass, RateLimiterMemory> {
  const limiter = (points: number): RateLimiterMemory =>
    new RateLimiterMemory({ points: points * factor, duration: WINDOW_SECONDS });
  return {
    move: limiter(config.rateMoves),
    read: limiter(config.rateReads),
    write: limiter(config.rateWrites),
    heavy: limiter(config.rateHeavy),
    picture: limiter(config.ratePictures),
    'sign-in': limiter(config.rateSignIns),
  };
}
