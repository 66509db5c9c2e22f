import { Injectable } from '@nestjs/common';
import { ApiError } from './errors.js';
import { networkOf, RateLimits } from './limits.js';

/**
 * Limits the requests that reach no operation, and so no guard: unknown routes, unreadable bodies
 * and invalid GraphQL documents. Each method gives the refusal, if there is one.
 */
@Injectable()
export class StrayRequests {
  constructor(private readonly limits: RateLimits) {}

  charge(address: string): Promise<ApiError | null> {
    return refusalOf(this.limits.charge('read', allowanceOf(address), null));
  }

  /** For before costly work on a request that may turn out to be stray. It charges nothing. */
  check(address: string): Promise<ApiError | null> {
    return refusalOf(this.limits.requireRoom('read', allowanceOf(address)));
  }
}

/** As large as the address's reads, but apart, so that a broken client costs its neighbours none. */
function allowanceOf(address: string): string {
  return `strays of ${networkOf(address)}`;
}

async function refusalOf(attempt: Promise<void>): Promise<ApiError | null> {
  try {
    await attempt;
    return null;
  } catch (error) {
    if (error instanceof ApiError) return error;
    throw error;
  }
}
