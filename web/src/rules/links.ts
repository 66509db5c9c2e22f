import type { Ruleset } from 'marbled/client';
import { withQuery } from '../shell/routes.js';

/** A page that begins with these rules chosen. */
export function linkWithRules(
  page: 'new' | 'rules' | 'queue' | 'leaders' | 'tournaments/new',
  ruleset: Ruleset,
  more: Parameters<typeof withQuery>[1] = {},
): string {
  return withQuery(`#/${page}`, { ruleset: JSON.stringify(ruleset), ...more });
}
