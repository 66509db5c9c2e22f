/** A pool is what a rating is for: a game or preset, with its seats, teams and mode. */
import { NIL } from 'uuid';
import { findRuleset, PRESETS, type Ruleset, RULESETS, rulesetKey } from '../../engine/index.js';
import type { Tenant } from '../../identity/tenant.js';

export const POOL_EXAMPLE = 'tock-4-2-cards';

/** Such as `tock-4-2-cards` or `dog-4-2-cards`. House rules are no part of it. */
export function poolOf(ruleset: Ruleset): string {
  return rulesetKey({ ...ruleset, game: ruleset.preset ?? ruleset.game });
}

let pools: ReadonlyMap<string, Ruleset> | undefined;

export function rulesetOfPool(pool: string): Ruleset | undefined {
  pools ??= new Map(
    RULESETS.flatMap((plain) => [
      plain,
      ...PRESETS.flatMap(({ id }) => findRuleset({ ...plain, preset: id }) ?? []),
    ]).map((ruleset) => [poolOf(ruleset), ruleset]),
  );
  return pools.get(pool);
}

/** A tenant as a value that is never null, so that an index can match it. */
export function tenantKeyOf({ applicationId }: Tenant): string {
  return applicationId ?? NIL;
}

export function tenantOfKey(tenant: string): Tenant {
  return { applicationId: tenant === NIL ? null : tenant };
}
