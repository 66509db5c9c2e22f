/** The details that several kinds of action have. */
import type { Rules } from '../rules/rules.js';
import { hasPartners } from '../rules/ruleset.js';
import type { Detail } from './action-module.js';

export const MOST_STEPS = 19;

export const STEPS: Detail = {
  type: 'int',
  about: 'how many holes. A move goes backward if it is negative.',
  min: -MOST_STEPS,
  max: MOST_STEPS,
};

export const SWEEPS: Detail = {
  type: 'boolean',
  about: 'whether it also captures what it passes.',
};

/** Whose marbles an action captures as it passes them, for its description. */
export function sweptBy(
  { sweeps }: { readonly sweeps?: boolean },
  { options: { landingOnFriend }, ruleset }: Rules,
): 'none' | 'all' | 'colours' | 'opponents' {
  if (!sweeps) return 'none';
  if (landingOnFriend === 'capture') return 'all';
  return landingOnFriend === 'capture-partner' && hasPartners(ruleset) ? 'colours' : 'opponents';
}
