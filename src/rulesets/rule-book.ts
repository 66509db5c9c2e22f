import { layoutOf, ruleBookOf, type Rules, type RulesetFilter, rulesFor } from '../engine/index.js';
import { withoutNeutral } from '../engine/rules/options.js';
import { sha256 } from '../platform/ids.js';
import { wordsIn } from '../platform/words/catalogues.js';
import type { Language } from '../platform/words/message.js';
import { requireRuleset } from './require-ruleset.js';
import type { RuleBookDto } from './rules.dto.js';

const ids = new WeakMap<Rules, string>();
const books = new WeakMap<Rules, Partial<Record<Language, RuleBookDto>>>();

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

export function ruleBookFor({
  ruleset,
  language,
}: {
  ruleset: RulesetFilter;
  language: Language;
}): RuleBookDto {
  return ruleBookView(rulesFor(requireRuleset(ruleset)), language);
}

export function ruleBookView(rules: Rules, language: Language): RuleBookDto {
  const { ruleset, options, board } = rules;
  const known = books.get(rules) ?? {};
  books.set(rules, known);
  return (known[language] ??= {
    rulesId: rulesIdOf(rules),
    ruleset,
    options,
    board: { game: ruleset.game, ...layoutOf(board) },
    ...ruleBookOf(rules, wordsIn(language)),
  });
}
