import { invalidInput } from '../../platform/errors.js';
import type { Settings } from './events.js';

/** Refuses whatever would make a result say less about the players. */
export function requireRatable(
  { ruleset, origin, hints }: Pick<Settings, 'ruleset' | 'origin' | 'hints'>,
  hasBots: boolean,
): void {
  const refuse = (what: string): never => {
    throw invalidInput('rated', `a rated game takes no ${what}.`);
  };
  if (origin !== 'normal') refuse('seed');
  if (hints) refuse('hints');
  if (hasBots) refuse('bots');
  if (ruleset.house) refuse('house rules');
}
