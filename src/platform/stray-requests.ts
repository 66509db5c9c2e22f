import { Injectable } from '@nestjs/common';
import { ApiError } from './errors.js';
import { networkOf, RateLimits } from './limits.js';
import { Pacer } from './pacer.js';

const CHARACTERS_IN_A_READ = 100;
const BYTES_IN_A_READ = 10_000;

/**
 * Limits the requests that reach no operation, and so no guard: unknown routes, unreadable bodies
 * and invalid GraphQL documents. A method gives the refusal, if there is one.
 */
@Injectable()
export class StrayRequests {
  constructor(
    private readonly limits: RateLimits,
    private readonly pacer: Pacer,
  ) {}

  charge(address: string): Promise<ApiError | null> {
    return refusalOf(this.limits.charge('read', { playerId: null, address: allowanceOf(address) }));
  }

  /** Before a large body is parsed, while its sender is unknown. It throws the refusal. */
  admitBytes(address: string, bytes: number): Promise<void> {
    const payer = { playerId: null, address: allowanceOf(address) };
    return this.limits.chargeReads(payer, bytes / BYTES_IN_A_READ);
  }

  /** Before a GraphQL document is first parsed: it waits for its turn, and pays by its length. */
  async admitDocument(address: string, source: string): Promise<ApiError | null> {
    const payer = { playerId: null, address: allowanceOf(address) };
    await this.pacer.turn(payer);
    return (
      (await refusalOf(this.limits.requireRoom('read', payer.address))) ??
      refusalOf(this.limits.chargeReads(payer, source.length / CHARACTERS_IN_A_READ))
    );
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
