import { type Ruleset, rulesFor } from '../../engine/index.js';
import type { Settings } from '../../games/model/events.js';
import { sha256 } from '../../platform/ids.js';
import { rulesIdOf } from '../../rulesets/rule-book.js';
import { poolOf } from '../ratings/pools.js';

/** What tickets must agree on to share a table. */
export interface Terms extends Pick<Settings, 'turnSeconds' | 'bankSeconds' | 'quietTime'> {
  readonly ruleset: Ruleset;
  readonly rated: boolean;
}

/** The same for rules that come to the same, however they were written. A rated game's pool must agree too. */
export function termsIdOf({ ruleset, turnSeconds, bankSeconds, quietTime, rated }: Terms): string {
  const rules = [rulesIdOf(rulesFor(ruleset)), rated && poolOf(ruleset)];
  const clock = [turnSeconds, bankSeconds ?? 0, quietTime ?? false];
  return sha256(JSON.stringify([rules, clock])).toString('hex', 0, 16);
}
