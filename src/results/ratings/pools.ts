/** A pool is what a rating is for: a game or preset, with its seats, teams and mode. */
import { NIL } from 'uuid';
import { findRuleset, PRESETS, type Ruleset, RULESETS, rulesetKey } from '../../engine/index.js';
import type { Sided } from '../../identity/application-line.js';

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

/** A side of the applications' line as a value that is never null, so that an index can match it. */
export function sideKeyOf({ applicationId }: Sided): string {
  return applicationId ?? NIL;
}

export function sideOfKey(side: string): Sided {
  return { applicationId: side === NIL ? null : side };
}
