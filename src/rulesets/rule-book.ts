import { layoutOf, ruleBookOf, type Rules, type RulesetFilter, rulesFor } from '../engine/index.js';
import { withoutNeutral } from '../engine/rules/options.js';
import { sha256 } from '../platform/ids.js';
import { requireRuleset } from './require-ruleset.js';
import type { RuleBookDto } from './rules.dto.js';

const ids = new WeakMap<Rules, string>();
const books = new WeakMap<Rules, RuleBookDto>();

/** Clients keep these, so what is hashed never changes. */
export function rulesIdOf(rules: Rules): string {
  let id = ids.get(rules);
  if (!id) {
    const { game, seats, teams, mode } = rules.ruleset;
    id = sha256(JSON.stringify([game, seats, teams, mode, withoutNeutral(rules.options)])).toString(
      'hex',
      0,
      8,
    );
    ids.set(rules, id);
  }
  return id;
}

export function ruleBookFor(ruleset: RulesetFilter): RuleBookDto {
  return ruleBookView(rulesFor(requireRuleset(ruleset)));
}

export function ruleBookView(rules: Rules): RuleBookDto {
  const { ruleset, options, board } = rules;
  const book = books.get(rules) ?? {
    rulesId: rulesIdOf(rules),
    ruleset,
    options,
    board: { game: ruleset.game, ...layoutOf(board) },
    ...ruleBookOf(rules),
  };
  books.set(rules, book);
  return book;
}
