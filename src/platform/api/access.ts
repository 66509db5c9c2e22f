import { type ExecutionContext, SetMetadata } from '@nestjs/common';
import type { Reflector } from '@nestjs/core';
import type { RateClass } from '../limits.js';

/**
 * With `anyone` a token is optional, but is checked if it is sent. `unchecked` is for probes such
 * as the health check: no token is read and no limit counted.
 */
export type Audience = 'player' | 'anyone' | 'unchecked';

export interface AccessPolicy {
  readonly audience: Audience;
  readonly rate: RateClass;
  /** Whether `?ticket=` may stand in for a token. */
  readonly takesTicket: boolean;
}

const POLICY = Symbol('access policy');

/** Says who may call a handler, or all those of a class. One that does not say is refused. */
export function Access(
  audience: Audience,
  { rate = 'read', takesTicket = false }: Partial<Omit<AccessPolicy, 'audience'>> = {},
): MethodDecorator & ClassDecorator {
  return SetMetadata(POLICY, { audience, rate, takesTicket } satisfies AccessPolicy);
}

export function policyOf(
  reflector: Reflector,
  context: ExecutionContext,
): AccessPolicy | undefined {
  return reflector.getAllAndOverride(POLICY, [context.getHandler(), context.getClass()]);
}
