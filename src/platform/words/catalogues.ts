import { createRequire } from 'node:module';
import { Catalogue } from '../../engine/words/catalogue.js';
import { type Language, LANGUAGE_CODES } from '../../engine/words/languages.js';
import type { Patterns } from './compiled/keys.generated.js';
import { ENGLISH, type Words } from './message.js';

export { LANGUAGE_CODES };

const loaded: Partial<Record<Language, Words>> = { en: ENGLISH };

/** With no language, as for a player who has no `locale`, they are English. */
export function wordsIn(language: Language | null): Words {
  return language ? (loaded[language] ??= load(language)) : ENGLISH;
}

/** It takes a few milliseconds, once, which is not worth making every caller asynchronous. */
function load(language: Language): Words {
  const file = `./compiled/${language}.generated.js`;
  const { PATTERNS } = createRequire(import.meta.url)(file) as { PATTERNS: Patterns };
  return new Catalogue(language, PATTERNS);
}
