/** Reads a ruleset as someone wrote it. */
import {
  hasHouseRules,
  matchingRulesets,
  type Ruleset,
  type RulesetFilter,
} from '../rules/ruleset.js';
import { message } from '../words/message.js';
import { requireEffect } from './idle-options.js';
import { readHouse } from './read-house.js';
import { RulesetError } from './read-values.js';
import { resolveOptions } from './resolve.js';

/**
 * Completes a ruleset with its defaults. It throws a `RulesetError` if it cannot be played, or has a
 * house rule that would do nothing.
 */
export function readRuleset(filter: RulesetFilter): Ruleset {
  const ruleset = spellRuleset(filter);
  if (hasHouseRules(ruleset)) requireEffect(ruleset, resolveOptions(ruleset));
  return ruleset;
}

/** As `readRuleset`, but it gives undefined for one that cannot be played. */
export function findRuleset(filter: RulesetFilter): Ruleset | undefined {
  try {
    return readRuleset(filter);
  } catch (error) {
    if (error instanceof RulesetError) return undefined;
    throw error;
  }
}

/** Puts a ruleset into its one spelling. It checks each value alone, and does not look at the preset. */
export function spellRuleset(filter: RulesetFilter): Ruleset {
  const [table] = matchingRulesets(filter);
  if (!table)
    throw new RulesetError('', message('ruleset.noSuchTable', { game: filter.game ?? null }));
  if (!hasHouseRules(filter)) return table;
  const house = readHouse(filter.house ?? {});
  return {
    ...table,
    ...(typeof filter.preset === 'string' && { preset: filter.preset }),
    ...(Object.keys(house).length > 0 && { house }),
  };
}
