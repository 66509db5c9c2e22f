import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { GraphQLResolveInfo } from 'graphql';
import { type AccessPolicy, policyOf } from '../platform/api/access.js';
import { type Call, callOf } from '../platform/api/call.js';
import { ApiError } from '../platform/errors.js';
import { RateLimits } from '../platform/limits.js';
import { Pacer } from '../platform/pacer.js';
import type { AdmittedCall, Identity, Visitor } from './caller.js';
import { TicketsService } from './tickets.service.js';
import { TokensService } from './tokens.service.js';

/** Stands before every handler of both APIs: finds who is calling, and holds them to limits. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly tokens: TokensService,
    private readonly tickets: TicketsService,
    private readonly limits: RateLimits,
    private readonly pacer: Pacer,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const policy = policyOf(this.reflector, context);
    if (!policy) throw new ApiError('FORBIDDEN', 'This declares no access, so nobody has any.');
    if (policy.audience === 'unchecked') return true;

    const call = callOf<AdmittedCall>(context);
    // A field inside an answer was paid for with the operation that it is part of.
    if (!isInnerField(context)) call.visitor = await this.admit(call, policy);
    if (policy.audience === 'player' && !call.visitor?.playerId) {
      throw new ApiError('UNAUTHENTICATED', 'This needs a token. Register to get one.');
    }
    return true;
  }

  private async admit(call: Call, { rate, takesTicket }: AccessPolicy): Promise<Visitor> {
    const address = call.ip;
    await this.limits.requireRoom(rate, address);
    const identity = await this.identify(call, takesTicket)?.catch(async (refusal: unknown) => {
      await this.limits.charge(rate, address, null);
      throw refusal;
    });
    await this.limits.charge(rate, address, identity?.playerId ?? null);
    const visitor = { playerId: null, tokenId: null, ...identity, address };
    await this.pacer.admit(visitor);
    return visitor;
  }

  private identify(
    { headers, query, url = '' }: Call,
    takesTicket: boolean,
  ): Promise<Identity> | null {
    if (headers.authorization) return this.tokens.identify(headers.authorization);
    const { ticket } = (query ?? {}) as { ticket?: unknown };
    const isTicketed = takesTicket && typeof ticket === 'string' && ticket !== '';
    return isTicketed ? this.tickets.identify(ticket, url) : null;
  }
}

function isInnerField(context: ExecutionContext): boolean {
  return (
    context.getType() !== 'http' &&
    context.getArgByIndex<GraphQLResolveInfo>(3).path.prev !== undefined
  );
}
