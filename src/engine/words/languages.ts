/** The languages that there are catalogues for. `languages.json` is their one list. */
import { LANGUAGES } from './compiled/languages.generated.js';

export { LANGUAGES };
export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as readonly Language[];

/** The language of a tag such as `fr-CA`, or null if it is not a tag of one of ours. */
export function languageOf(tag: unknown): Language | null {
  const code = typeof tag === 'string' ? tag.trim().toLowerCase().split(/[-_]/, 1)[0] : null;
  return LANGUAGE_CODES.find((it) => it === code) ?? null;
}
