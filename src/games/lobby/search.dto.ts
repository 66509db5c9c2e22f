import { isRFC3339 } from 'class-validator';
import type { Identity } from '../../identity/principal.js';
import { DAY_MS } from '../../lib/durations.js';
import { In, InputFields, PageQuery } from '../../platform/api/index.js';
import { invalidInput } from '../../platform/errors.js';
import { isId } from '../../platform/ids.js';
import { asTag, TAG_PATTERN } from '../model/tags.js';

const optional = true;

export const Tag = In('string', 'Only games with this tag. Letter case matters.', {
  optional,
  tidy: asTag,
  pattern: TAG_PATTERN,
});

/** The filters that a list of one's own games and its export share. */
@InputFields()
export class SearchQuery extends PageQuery {
  @Tag
  readonly tag?: string | null;

  @In('id', 'With `tag`: only that host’s tag. By default any host’s, but for a key its own.', {
    optional,
  })
  readonly host?: string | null;

  @In('string', 'Only games that ended at this RFC 3339 time or later, or from this date in UTC.', {
    optional,
  })
  readonly since?: string | null;

  @In('string', 'Only games that ended before this RFC 3339 time, or by the end of this date.', {
    optional,
  })
  readonly until?: string | null;
}

export interface Search {
  readonly tag: string | null;
  readonly host: string | null;
  readonly since: Date | null;
  readonly until: Date | null;
}

export function searchOf({ kind, playerId }: Identity, query: SearchQuery): Search {
  const tag = query.tag ?? null;
  const named = playerIdIn('host', query.host);
  if (named && !tag) throw invalidInput('host', 'needs a tag.');
  const since = timeOf('since', query.since, 0);
  const until = timeOf('until', query.until, DAY_MS);
  if (since && until && until < since) throw invalidInput('until', 'must not be before since.');
  // A key is a member of all its players' games, and their tags must not pass for its own.
  const host = named ?? (kind === 'application' ? playerId : null);
  return { tag, host, since, until };
}

export function playerIdIn(field: string, typed: string | null | undefined): string | null {
  if (typeof typed !== 'string') return null;
  if (isId(typed)) return typed;
  throw invalidInput(field, 'is not a player’s id.');
}

/** A bare date stands for so many milliseconds after its start. */
function timeOf(field: string, typed: string | null | undefined, intoDay: number): Date | null {
  if (typeof typed !== 'string') return null;
  // The plus of an offset arrives as a space unless it was escaped.
  const text = typed
    .trim()
    .toUpperCase()
    .replace(/^(.{10}) /, '$1T')
    .replace(/ (?=\d\d:\d\d$)/, '+');
  const isDate = text.length === 10;
  const whole = isDate ? `${text}T00:00:00Z` : text;
  const time = Date.parse(whole) + (isDate ? intoDay : 0);
  if (isRFC3339(whole) && !Number.isNaN(time) && isRealDay(whole.slice(0, 10)))
    return new Date(time);
  throw invalidInput(
    field,
    'must be a date or a time, such as 2026-03-01 or 2026-03-01T12:00:00Z.',
  );
}

/** `Date` takes 30 February for a day in March. */
function isRealDay(day: string): boolean {
  return new Date(day).toISOString().startsWith(day);
}
