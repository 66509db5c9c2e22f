import { timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Call } from '../platform/api/call.js';
import { Config } from '../platform/config.js';
import { isOutage, silenceError } from '../platform/database/failures.js';
import { ApiError } from '../platform/errors.js';
import { GUESS_WINDOW_MS, Guesses, MOST_GUESSES } from '../platform/guesses.js';
import { sha256 } from '../platform/ids.js';
import { networkOf, rateLimited } from '../platform/limits.js';
import { withinTime } from '../platform/time-limit.js';
import { bearerIn } from './token.entity.js';

const TOO_MANY = 'rate.adminTokens';
/** How long to wait for the count that the instances share. */
const PATIENCE_MS = 1000;

/** Knows the operator by `ADMIN_TOKEN`, and what collects the metrics by that or `METRICS_TOKEN`. */
@Injectable()
export class AdminToken {
  /** This instance's own count, which holds while the database is away and the metrics are needed most. */
  private readonly ownGuesses = new RateLimiterMemory({
    points: MOST_GUESSES,
    duration: GUESS_WINDOW_MS / 1000,
  });

  constructor(
    private readonly config: Config,
    private readonly guesses: Guesses,
  ) {}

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
    await this.limitGuesses(networkOf(ip), isRight);
    if (!isRight) throw new ApiError('UNAUTHENTICATED', `The ${wanted} is wrong.`);
    if (headers['act-as'] !== undefined)
      throw new ApiError('FORBIDDEN', 'Only an application’s key may send Act-As.');
  }

  /** The right token is refused too, or a guesser could tell it from the others. */
  private async limitGuesses(network: string, isRight: boolean): Promise<void> {
    const points = isRight ? 0 : 1;
    const used = await this.ownGuesses.penalty(network, points);
    if (used.consumedPoints - points >= MOST_GUESSES) throw rateLimited(TOO_MANY, used);
    await withinTime(
      PATIENCE_MS,
      () =>
        isRight
          ? this.guesses.requireRoom(TOO_MANY, network)
          : this.guesses.count(TOO_MANY, network),
      () => silenceError(PATIENCE_MS),
    ).catch((error: unknown) => {
      if (!isOutage(error)) throw error;
    });
  }
}
