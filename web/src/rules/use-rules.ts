/** The rules that a page is about: first those of its link, and then as the reader changes them. */
import { isApiError, type Preset, type RuleBook, type Ruleset } from 'marbled/client';
import { useRef, useState } from 'preact/hooks';
import { useResource } from '../shell/cache.js';
import { bookOfRules } from '../shell/resources.js';
import { noteInAddress, withQuery } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { say } from '../words/say.js';
import { fitted } from './fit.js';
import { type Refusal, refusalOf } from './option-words.js';
import { isEditable, OPTIONS } from './spec.js';

const PLAIN_TOCK = { game: 'tock' } as Ruleset;

export interface Rules {
  readonly rulesets: readonly Ruleset[];
  readonly presets: readonly Preset[];
  /** All that the reader has chosen, with the house rules that this table has no use for. */
  readonly wish: Ruleset;
  /** What would be played. */
  readonly ruleset: Ruleset;
  /** The names of the options that are in `wish` alone. */
  readonly setAside: readonly string[];
  readonly choose: (wish: Ruleset) => void;
  /** That of the last rules that the service accepted. */
  readonly book: RuleBook;
  readonly refusal: Refusal | null;
  /** Why the link's rules were not taken, until others are chosen. */
  readonly linkFault: string | null;
}

type Start = Pick<Rules, 'rulesets' | 'presets' | 'wish' | 'book' | 'linkFault'>;

export function useRules(query: URLSearchParams): { rules: Rules | null; error: string | null } {
  const linked = query.get('ruleset');
  const { value: start, error } = useResource({
    key: ['linked rules', linked],
    read: (signal) => begin(linked, signal),
    staleTime: 'static',
  });
  const [chosen, setChosen] = useState<Ruleset | null>(null);
  const wish = chosen ?? start?.wish;
  const { ruleset, setAside } = fitted(wish ?? PLAIN_TOCK, OPTIONS);
  const verdict = useResource({ ...bookOfRules(ruleset), enabled: wish !== undefined });
  const accepted = useRef<RuleBook | null>(null);
  if (wish && verdict.value) accepted.current = verdict.value;
  if (!start || !wish) return { rules: null, error };

  const choose = (next: Ruleset): void => {
    setChosen(next);
    // At once, and whether or not they can be played, so that a reload loses no edit.
    const [path = ''] = location.hash.split('?');
    noteInAddress(withQuery(path, { ...Object.fromEntries(query), ruleset: JSON.stringify(next) }));
  };
  const refusal = isApiError(verdict.fault, 'INVALID_INPUT')
    ? refusalOf(verdict.fault, ruleset)
    : verdict.error
      ? { option: null, text: verdict.error, retry: verdict.reload }
      : null;
  const [book, linkFault] = [accepted.current ?? start.book, chosen ? null : start.linkFault];
  return { rules: { ...start, wish, ruleset, setAside, choose, book, refusal, linkFault }, error };
}

/** A link may hold anything. Its rules are taken if the service accepts them, or the editor could have written them. */
async function begin(linked: string | null, signal: AbortSignal): Promise<Start> {
  const bookOf = (ruleset: Ruleset): Promise<RuleBook> => bookOfRules(ruleset).read(signal);
  const unlessRefused = (fault: unknown): null => {
    if (isApiError(fault, 'INVALID_INPUT', 'PAYLOAD_TOO_LARGE')) return null;
    throw fault;
  };
  const given = linked === null ? PLAIN_TOCK : parsed(linked);
  const [rulesets, presets, own] = await Promise.all([
    api().rulesets({}, { signal }).all(),
    api().presets({}, { signal }).all(),
    given && bookOf(given).catch(unlessRefused),
  ]);
  const book = own ?? (await bookOf(PLAIN_TOCK));
  const table = rulesets.find((it) =>
    (['game', 'seats', 'teams', 'mode'] as const).every((part) => it[part] === given?.[part]),
  );
  const preset = presets.find(
    ({ id, game, mode }) => id === given?.preset && game === table?.game && mode === table.mode,
  );
  const isDraft = !own && table && (preset || !given?.preset) && isEditable(given?.house);
  const wish = isDraft ? { ...table, preset: preset?.id, house: given?.house } : book.ruleset;
  return {
    rulesets,
    presets,
    book,
    wish,
    linkFault: own || isDraft ? null : say('rules.brokenLink'),
  };
}

function parsed(text: string): Ruleset | null {
  try {
    return JSON.parse(text) as Ruleset | null;
  } catch {
    return null;
  }
}
