import { timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Call } from '../platform/api/call.js';
import { Config } from '../platform/config.js';
import { ApiError } from '../platform/errors.js';
import { sha256 } from '../platform/ids.js';
import { networkOf, rateLimited } from '../platform/limits.js';
import { bearerIn } from './token.entity.js';

/** Knows the operator by `ADMIN_TOKEN`, and what collects the metrics by that or `METRICS_TOKEN`. */
@Injectable()
export class AdminToken {
  /** Wrong tokens from one address. No setting lifts this. */
  private readonly guesses = new RateLimiterMemory({ points: 10, duration: 15 * 60 });

  constructor(private readonly config: Config) {}

  async require({ headers, ip }: Call, audience: 'operator' | 'monitor'): Promise<void> {
    const { adminToken, metricsToken } = this.config;
    const isMonitor = audience === 'monitor';
    if (!isMonitor && !adminToken)
      throw new ApiError('NOT_FOUND', 'This service has no admin API.');
    const wanted = isMonitor ? 'metrics token or admin token' : 'admin token';
    if (!headers.authorization) throw new ApiError('UNAUTHENTICATED', `This needs the ${wanted}.`);

    const given = sha256(bearerIn(headers.authorization));
    const rightOnes = [adminToken, isMonitor && metricsToken];
    const isRight = rightOnes.some((it) => it && timingSafeEqual(given, sha256(it)));
    const used = await this.guesses.penalty(networkOf(ip), isRight ? 0 : 1);
    // The right one is refused too, or a guesser could tell it from the others.
    if (used.consumedPoints - (isRight ? 0 : 1) >= this.guesses.points)
      throw rateLimited('rate.adminTokens', used);
    if (!isRight) throw new ApiError('UNAUTHENTICATED', `The ${wanted} is wrong.`);
    if (headers['act-as'] !== undefined)
      throw new ApiError('FORBIDDEN', 'Only an application’s key may send Act-As.');
  }
}
