import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { type Call, callOf } from '../platform/api/call.js';
import { kindOf, type Operation, operationOf } from '../platform/api/operation.js';
import { ApiError } from '../platform/errors.js';
import { RateLimits } from '../platform/limits.js';
import type { AdmittedCall } from './caller.js';
import { type Identity, TokensService } from './tokens.service.js';

/** Stands before every operation of both APIs: finds who is calling, and holds them to limits. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly tokens: TokensService,
    private readonly limits: RateLimits,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const operation = operationOf(context);
    if (!operation) return true;
    const call = callOf<AdmittedCall>(context);
    const address = call.ip;
    const rate = operation.rate ?? (kindOf(operation) === 'mutation' ? 'write' : 'read');

    await this.limits.requireRoom(rate, address);
    const identity = await this.identify(call, operation)?.catch(async (refusal: unknown) => {
      await this.limits.charge(rate, address, null);
      throw refusal;
    });
    await this.limits.charge(rate, address, identity?.playerId ?? null);
    if (!identity && operation.access === 'player') {
      throw new ApiError('UNAUTHENTICATED', 'This needs a token. Register to get one.');
    }
    call.visitor = { playerId: null, tokenId: null, ...identity, address };
    return true;
  }

  private identify({ headers, query }: Call, { kind }: Operation): Promise<Identity> | null {
    if (headers.authorization) return this.tokens.identify(headers.authorization);
    const { ticket } = (query ?? {}) as { ticket?: unknown };
    const hasTicket = kind === 'subscription' && typeof ticket === 'string';
    return hasTicket ? this.tokens.identifyTicket(ticket) : null;
  }
}
