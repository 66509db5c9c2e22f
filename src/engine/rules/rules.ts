import { range } from '../../lib/lists.js';
import { Board } from '../board/board.js';
import { type Deck, rankOf, type Token, tokenOfDie } from './cards.js';
import { marbles } from './marbles.js';
import { type GameName, type OpenRuleset, type Ruleset, rulesetKey, RULESETS } from './ruleset.js';
import { tock } from './tock.js';
import type { Power, Variant } from './variant.js';

/** The version of the rules that new games begin under. */
export const RULES_VERSION = 1;

/** A game keeps its version for good, so a change of rules adds a row here and edits none. */
const VARIANTS: Readonly<Record<number, Record<GameName, (ruleset: Ruleset) => Variant>>> = {
  1: { tock, marbles },
};

export const DIE_SIDES = 6;

/** A ruleset made ready for play. */
export interface Rules extends Variant {
  readonly ruleset: Ruleset;
  readonly board: Board;
  /** Null in a game of dice. */
  readonly deck: Deck | null;
  /** Every card or die of the game, with what it does. */
  readonly tokens: ReadonlyMap<Token, Power>;
}

const compiled = new Map<string, Rules>();

export function isRulesVersion(version: number): boolean {
  return version in VARIANTS;
}

/** It throws a RangeError for a ruleset or version that it does not know. */
export function rulesFor(ruleset: OpenRuleset, version: number = RULES_VERSION): Rules {
  const key = `${rulesetKey(ruleset)}/${version}`;
  let rules = compiled.get(key);
  if (!rules) {
    rules = compile(ruleset, version);
    compiled.set(key, rules);
  }
  return rules;
}

export function powerOf(rules: Rules, token: Token): Power {
  const power = rules.tokens.get(token);
  if (!power) throw new RangeError(`${token} is not part of ${rulesetKey(rules.ruleset)}`);
  return power;
}

function compile(wanted: OpenRuleset, version: number): Rules {
  const ruleset = RULESETS.find((known) => rulesetKey(known) === rulesetKey(wanted));
  const variant = ruleset && VARIANTS[version]?.[ruleset.game](ruleset);
  if (!variant) throw new RangeError(`No rules for ${rulesetKey(wanted)}, version ${version}`);

  const deck = variant.supply.kind === 'dice' ? null : variant.supply.deck;
  const tokens = new Map<Token, Power>();
  for (const token of deck?.cards ?? range(DIE_SIDES).map((side) => tokenOfDie(side + 1))) {
    tokens.set(token, variant.powers[deck ? rankOf(token) : token] ?? {});
  }
  return { ...variant, ruleset, board: new Board(variant.shape, ruleset.seats), deck, tokens };
}
