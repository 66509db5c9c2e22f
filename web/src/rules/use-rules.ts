/** The rules that a page is about: first those of its link, and then as the reader changes them. */
import {
  type ApiError,
  isApiError,
  type Preset,
  type RuleBook,
  type Ruleset,
} from 'marbled/client';
import { useEffect, useState } from 'preact/hooks';
import { reported } from '../shell/failures.js';
import { useLoad } from '../shell/hooks.js';
import { noteInAddress, withQuery } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { faceName } from '../text/words.js';
import { spelledOut } from './spec.js';

export interface Refusal {
  /** The option at fault, if the service names one. */
  readonly option: string | null;
  readonly text: string;
  readonly retry?: () => void;
}

export interface Rules {
  readonly rulesets: readonly Ruleset[];
  readonly presets: readonly Preset[];
  readonly ruleset: Ruleset;
  readonly choose: (ruleset: Ruleset) => void;
  /** That of the last rules that the service accepted. */
  readonly book: RuleBook;
  readonly refusal: Refusal | null;
  /** Why the link's rules were not taken, until others are chosen. */
  readonly linkFault: string | null;
}

export function useRules(query: URLSearchParams): { rules: Rules | null; error: string | null } {
  const { value: start, error } = useLoad((signal) => begin(query.get('ruleset'), signal), []);
  const [wish, choose] = useState<Ruleset | null>(null);
  const [accepted, setAccepted] = useState<RuleBook | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  useEffect(() => {
    if (!wish) return undefined;
    const stop = new AbortController();
    const accept = (book: RuleBook): void => {
      setAccepted(book);
      setRefusal(null);
      const [path = ''] = location.hash.split('?');
      noteInAddress(
        withQuery(path, { ...Object.fromEntries(query), ruleset: JSON.stringify(wish) }),
      );
    };
    const refuse = (fault: unknown): void =>
      setRefusal(
        isApiError(fault, 'INVALID_INPUT')
          ? refusalOf(fault, wish)
          : { option: null, text: reported(fault), retry: () => choose({ ...wish }) },
      );
    api()
      .rules({ ruleset: wish }, { signal: stop.signal })
      .then(
        (book) => stop.signal.aborted || accept(book),
        (fault) => stop.signal.aborted || refuse(fault),
      );
    return () => stop.abort();
  }, [wish]);

  const rules = start && {
    ...start,
    ruleset: wish ?? start.book.ruleset,
    choose,
    book: accepted ?? start.book,
    refusal,
    linkFault: wish ? null : start.linkFault,
  };
  return { rules, error };
}

/** A link may hold anything, so only what the service makes of it is ever shown. */
async function begin(
  linked: string | null,
  signal: AbortSignal,
): Promise<Pick<Rules, 'rulesets' | 'presets' | 'book' | 'linkFault'>> {
  let linkFault: string | null = null;
  const plain = (): Promise<RuleBook> => api().rules({ ruleset: { game: 'tock' } }, { signal });
  const ofLink = async (text: string): Promise<RuleBook> => {
    try {
      return await api().rules({ ruleset: JSON.parse(text) as Ruleset }, { signal });
    } catch (fault) {
      const isRefused = isApiError(fault, 'INVALID_INPUT', 'PAYLOAD_TOO_LARGE');
      if (!isRefused && !(fault instanceof SyntaxError)) throw fault;
      const why = isRefused ? refusalOf(fault).text : 'It may have been cut short.';
      linkFault = `The rules in this link cannot be used. ${why}`;
      return plain();
    }
  };
  const [rulesets, presets, book] = await Promise.all([
    api().rulesets({}, { signal }).all(),
    api().presets({}, { signal }).all(),
    linked === null ? plain() : ofLink(linked),
  ]);
  return { rulesets, presets, book, linkFault };
}

/** The service's reason, with the path that leads it put as the editor's labels are. */
function refusalOf({ field, message }: ApiError, ruleset?: Ruleset): Refusal {
  const [, option, index, part] =
    /house\.(\w+)(?:\[(\d+)\](?:.*\.(\w+))?)?/.exec(field ?? '') ?? [];
  if (!option) return { option: null, text: message };
  const face = option === 'faces' && ruleset?.house?.faces?.[Number(index)]?.face;
  const subject = face ? [faceName(face), part].filter(Boolean).join(', ') : spelledOut(option);
  return { option, text: message.replace(`${field}`, subject).replaceAll('`', '') };
}
