/** Every sentence that the client shows comes from here, in the language that is in use. */
import { Catalogue, type Language, messageMaker, type ParamsFor } from 'marbled/engine';
import { LOADERS } from './compiled/all.generated.js';
import type { ParamNames, Patterns } from './compiled/keys.generated.js';

export type Key = keyof ParamNames;

/** The web client's words in one language, with the engine's. */
export class Words extends Catalogue<Key> {
  constructor(
    language: Language,
    private readonly known: Patterns,
  ) {
    super(language, known);
  }

  has(key: string): key is Key {
    return Object.hasOwn(this.known, key);
  }
}

const message = messageMaker<ParamNames>();
let inUse: Words | undefined;

export async function loadWords(language: Language): Promise<Words> {
  return new Words(language, (await LOADERS[language]()).PATTERNS);
}

export function speak(loaded: Words): void {
  inUse = loaded;
}

export function words(): Words {
  if (!inUse) throw new ReferenceError('No language has been loaded yet.');
  return inUse;
}

/** Call it while drawing or acting. As a module loads, there is no language yet. */
export function say<Said extends Key>(key: Said, ...params: ParamsFor<ParamNames, Said>): string {
  return words().say(message(key, ...params));
}

/** For a key that is made from one of the API's open sets of names. */
export function sayIfKnown(key: string): string | undefined {
  const catalogue = words();
  return catalogue.has(key) ? catalogue.say({ key, params: {} }) : undefined;
}
