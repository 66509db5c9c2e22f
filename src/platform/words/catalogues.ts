import { Catalogue } from '../../engine/words/catalogue.js';
import { type Language, LANGUAGE_CODES } from '../../engine/words/languages.js';
import { ALL } from './compiled/all.generated.js';
import type { Words } from './message.js';

export { LANGUAGE_CODES };

const CATALOGUES = Object.fromEntries(
  LANGUAGE_CODES.map((language) => [language, new Catalogue(language, ALL[language])]),
) as Readonly<Record<Language, Words>>;

/** With no language, as for a player who has no `locale`, they are English. */
export function wordsIn(language: Language | null): Words {
  return CATALOGUES[language ?? 'en'];
}
