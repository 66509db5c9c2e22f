import { Catalogue, type Language, messageMaker } from 'marbled/engine';
import { LOADERS } from './compiled/all.generated.js';
import type { ParamNames } from './compiled/keys.generated.js';

/** The web client's words in one language, with the engine's. */
export type Words = Catalogue<keyof ParamNames>;

export const message = messageMaker<ParamNames>();

export async function loadWords(language: Language): Promise<Words> {
  return new Catalogue(language, (await LOADERS[language]()).PATTERNS);
}
