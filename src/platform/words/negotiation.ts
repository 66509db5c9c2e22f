/** Which language a request is answered in. */
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';
import { type Language, languageOf } from '../../engine/words/languages.js';
import type { Call } from '../api/call.js';

export { languageOf };

/** No browser sends as much, and reading more would cost time. */
const LONGEST_HEADER = 256;

/** Callers send few different headers, so each is parsed once. */
const matches = new LRUCache<string, { readonly language: Language | null }>({
  max: 1000,
  memoMethod(header): { language: Language | null } {
    const wanted = new Negotiator({ headers: { 'accept-language': header } }).languages();
    return { language: wanted.map(languageOf).find(Boolean) ?? null };
  },
});

/** The language of `?lang=`, or else of `Accept-Language`. It is null if neither names one of ours. */
export function languageAskedBy({
  query,
  headers,
}: Pick<Call, 'query' | 'headers'>): Language | null {
  const header = headers['accept-language'];
  return (
    languageOf((query as { lang?: unknown } | undefined)?.lang) ??
    (header ? matches.memo(header.slice(0, LONGEST_HEADER)).language : null)
  );
}

/** The guard settles it once it knows the caller. Until then, only the request itself can say. */
export function languageOfAnswer(call: Call): Language {
  return call.language ?? languageAskedBy(call) ?? 'en';
}
