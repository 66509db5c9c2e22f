import { type ExecutionContext, SetMetadata } from '@nestjs/common';
import type { Reflector } from '@nestjs/core';
import type { RateClass } from '../limits.js';

/**
 * - `anyone`: a token is optional, but is checked if it is sent.
 * - `player`: a player's token, or an application's key that acts as one.
 * - `host`: the same, or a key by itself, which hosts but never plays.
 * - `application`: a key by itself.
 * - `operator`: the admin token.
 * - `monitor`: the metrics token, or the admin token.
 * - `unchecked`: for probes such as the health check. No token is read and no limit counted.
 */
export type Audience =
  'anyone' | 'player' | 'host' | 'application' | 'operator' | 'monitor' | 'unchecked';

export interface AccessPolicy {
  readonly audience: Audience;
  readonly rate: RateClass;
  /** Whether `?ticket=` may stand in for a token. */
  readonly takesTicket: boolean;
  /** Whether a token that expires is refused, since what it did here would outlast it. */
  readonly needsLastingToken: boolean;
  /** Whether a banned player may call it too. */
  readonly evenIfBanned: boolean;
  /**
   * Whether a caller with no token may call it where registration is not open. It must then show
   * them nothing of any player but what a code of theirs opens: see `Principal.needsCode`.
   */
  readonly evenIfClosed: boolean;
}

const POLICY = Symbol('access policy');

/** Says who may call a handler, or all those of a class. One that does not say is refused. */
export function Access(
  audience: Audience,
  {
    rate = 'read',
    takesTicket = false,
    needsLastingToken = false,
    evenIfBanned = false,
    evenIfClosed = false,
  }: Partial<Omit<AccessPolicy, 'audience'>> = {},
): MethodDecorator & ClassDecorator {
  return SetMetadata(POLICY, {
    audience,
    rate,
    takesTicket,
    needsLastingToken,
    evenIfBanned,
    evenIfClosed,
  } satisfies AccessPolicy);
}

export function policyOf(
  reflector: Reflector,
  context: ExecutionContext,
): AccessPolicy | undefined {
  return reflector.getAllAndOverride(POLICY, [context.getHandler(), context.getClass()]);
}
