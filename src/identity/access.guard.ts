import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { GraphQLResolveInfo } from 'graphql';
import { type AccessPolicy, policyOf } from '../platform/api/access.js';
import { type Call, callOf } from '../platform/api/call.js';
import { Config } from '../platform/config.js';
import { ApiError } from '../platform/errors.js';
import { networkOf, RateLimits } from '../platform/limits.js';
import { Pacer } from '../platform/pacer.js';
import type { Language } from '../platform/words/message.js';
import { languageAskedBy, languageOfAnswer } from '../platform/words/negotiation.js';
import { AdminToken } from './admin-token.js';
import { requireAudience } from './audiences.js';
import type { AdmittedCall, Visitor } from './caller.js';
import { type Identity, NOBODY, OPERATOR } from './principal.js';
import { Principals } from './principals.js';
import { StreamTickets } from './stream-tickets.js';
import { bearerIn, hashOf, PREFIXES } from './token.entity.js';

const OF_APPLICATION = new RegExp(`^bearer +(${PREFIXES.key}|${PREFIXES.shortLived})`, 'i');
const SHUT_OUT = { ...NOBODY, needsCode: true };

/** Stands before every handler of both APIs: finds who is calling, and holds them to limits. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly principals: Principals,
    private readonly tickets: StreamTickets,
    private readonly adminToken: AdminToken,
    private readonly limits: RateLimits,
    private readonly pacer: Pacer,
    private readonly config: Config,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const policy = policyOf(this.reflector, context);
    if (!policy) throw new ApiError('FORBIDDEN', 'This declares no access, so nobody has any.');
    if (policy.audience === 'unchecked') return true;

    const call = callOf<AdmittedCall>(context);
    // A field inside an answer was paid for with the operation that it is part of.
    if (!isInnerField(context)) call.visitor = await this.admit(call, policy);
    requireAudience(policy, call.visitor);
    return true;
  }

  private async admit(call: Call, policy: AccessPolicy): Promise<Visitor> {
    const { rate } = policy;
    const address = call.ip;
    if (policy.audience === 'operator' || policy.audience === 'monitor') {
      await this.adminToken.require(call, policy.audience).catch(async (refusal: unknown) => {
        await this.limits.charge(rate, { playerId: null, address });
        throw refusal;
      });
      return visitorOf(OPERATOR, address, languageOfAnswer(call));
    }

    // Refusals are paid for by the address, and its other callers must not shut an application out.
    const isApart = OF_APPLICATION.test(call.headers.authorization ?? '');
    const stranger = {
      playerId: null,
      address: isApart ? `keys of ${networkOf(address)}` : address,
    };
    await this.limits.requireRoom(rate, stranger.address);
    let identity: Identity | null = null;
    try {
      identity = await this.identify(call, policy);
      const actAs = call.headers['act-as'];
      if (actAs !== undefined)
        identity = await this.principals.actingAs(identity, actAs, policy.evenIfBanned);
    } catch (refusal) {
      await this.limits.charge(rate, identity ? { ...identity, address } : stranger);
      throw refusal;
    }
    const known = identity ?? (this.config.registration === 'open' ? NOBODY : SHUT_OUT);
    call.language = languageAskedBy(call) ?? known.language;
    const visitor = visitorOf(known, address, call.language);
    await this.limits.charge(rate, visitor);
    await this.pacer.admit(visitor);
    return visitor;
  }

  private identify(
    call: Call,
    { takesTicket, evenIfBanned }: AccessPolicy,
  ): Promise<Identity> | null {
    const { headers, query } = call;
    if (headers.authorization)
      return this.principals.ofToken(hashOf(bearerIn(headers.authorization)), evenIfBanned);
    const { ticket } = (query ?? {}) as { ticket?: unknown };
    const isTicketed = takesTicket && typeof ticket === 'string' && ticket !== '';
    return isTicketed ? this.tickets.identify(ticket, call) : null;
  }
}

/** An identity may hold more, such as a ticket's `resumeSecret`, which the visitor keeps. */
function visitorOf(known: Omit<Visitor, 'address'>, address: string, language: Language): Visitor {
  return { address, ...known, language };
}

function isInnerField(context: ExecutionContext): boolean {
  return (
    context.getType() !== 'http' &&
    context.getArgByIndex<GraphQLResolveInfo>(3).path.prev !== undefined
  );
}
