/**
 * Each application is a tenant, and the players who belong to no application are one more. A player,
 * a game and a caller each have one tenant. What belongs to another tenant does not exist for them.
 */
import { type FindOperator, IsNull } from 'typeorm';
import type { Principal } from './principal.js';

export interface Tenant {
  readonly applicationId: string | null;
}

/** A caller's tenant, which all that they make belongs to. */
export function tenantOf({ application }: Principal): Tenant {
  return { applicationId: application?.id ?? null };
}

export function sharesTenant({ application }: Principal, { applicationId }: Tenant): boolean {
  return (application?.id ?? null) === applicationId;
}

/** The same test, as a condition for a repository. */
export function whereTenantOf(principal: Principal): {
  applicationId: string | FindOperator<string>;
} {
  return { applicationId: tenantOf(principal).applicationId ?? IsNull() };
}
