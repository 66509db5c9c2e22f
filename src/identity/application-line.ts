/**
 * The line round each application. A player or a game is on one side of it, and so is a caller:
 * inside one application, or inside none. Whatever is on another side does not exist for them.
 */
import { type FindOperator, IsNull } from 'typeorm';
import type { Principal } from './principal.js';

export interface Sided {
  readonly applicationId: string | null;
}

/** The side that a caller is on, and that all they make is put on. */
export function sideOf({ application }: Principal): Sided {
  return { applicationId: application?.id ?? null };
}

export function isOnSideOf(principal: Principal, { applicationId }: Sided): boolean {
  return sideOf(principal).applicationId === applicationId;
}

/** The same test, as a condition for a repository. */
export function whereOnSideOf(principal: Principal): {
  applicationId: string | FindOperator<string>;
} {
  return { applicationId: sideOf(principal).applicationId ?? IsNull() };
}
