import { readRuleset, type Ruleset, RulesetError, type RulesetFilter } from '../engine/index.js';
import { invalidInput, messageIn } from '../platform/errors.js';

export function requireRuleset(filter: RulesetFilter): Ruleset {
  try {
    return readRuleset(filter);
  } catch (error) {
    if (!(error instanceof RulesetError)) throw error;
    throw invalidInput(error.field ? `ruleset.${error.field}` : 'ruleset', messageIn(error));
  }
}
