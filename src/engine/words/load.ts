import { Catalogue } from './catalogue.js';
import { LOADERS } from './compiled/all.generated.js';
import { languageOf } from './languages.js';

/** Loads the words of one language, such as `fr` or `fr-CA`. An unknown one gives English. */
export async function loadCatalogue(tag: string): Promise<Catalogue> {
  const language = languageOf(tag) ?? 'en';
  return new Catalogue(language, (await LOADERS[language]()).PATTERNS);
}
