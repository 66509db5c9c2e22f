import { layoutOf, ruleBookOf, type Rules } from '../engine/index.js';
import { withoutNeutral } from '../engine/rules/options.js';
import { sha256 } from '../platform/ids.js';
import type { BoardDto } from './board.dto.js';
import type { RuleBookDto } from './rules.dto.js';

const ids = new WeakMap<Rules, string>();

/** Clients keep these, so what is hashed never changes. */
export function rulesIdOf(rules: Rules): string {
  let id = ids.get(rules);
  if (!id) {
    const { game, seats, teams, mode } = rules.ruleset;
    id = sha256(JSON.stringify([game, seats, teams, mode, withoutNeutral(rules.options)])).toString('hex', 0, 8);
    ids.set(rules, id);
  }
  return id;
}

export function boardView({ ruleset, board }: Rules): BoardDto {
  return { game: ruleset.game, ...layoutOf(board) };
}

export function ruleBookView(rules: Rules): RuleBookDto {
  const { ruleset, options } = rules;
  return {
    rulesId: rulesIdOf(rules),
    ruleset,
    options,
    board: boardView(rules),
    ...ruleBookOf(rules),
  };
}
