/** Which language the page is in: the one chosen here, or else the browser's, or else English. */
import { type Language, languageOf } from 'marbled/engine';
import { loadWords, say, speak } from '../words/say.js';
import { Shared, stored } from './shared.js';
import { keep, recall } from './storage.js';

/** Null follows the browser. */
export const chosenLanguage = stored<Language | null>('language', null);

/** That of the words in use. */
export const language = new Shared(languageFor(chosenLanguage.value));

let latest = language.value;

function languageFor(choice: unknown): Language {
  return [choice, ...navigator.languages].map(languageOf).find(Boolean) ?? 'en';
}

/** Loads the first words. With no network, only those of the last visit may be there. */
export async function followLanguage(): Promise<void> {
  addEventListener('languagechange', () => {
    switchTo(languageFor(chosenLanguage.value)).catch(() => undefined);
  });
  await switchTo(language.value).catch(() => switchTo(languageFor(recall('lastLanguage'))));
}

/** Nothing changes unless the words can be loaded. */
export async function chooseLanguage(choice: Language | null): Promise<void> {
  if (await switchTo(languageFor(choice))) chosenLanguage.set(choice);
}

/** Says whether it was still wanted when its words came. */
async function switchTo(next: Language): Promise<boolean> {
  latest = next;
  const words = await loadWords(next);
  if (latest !== next) return false;
  speak(words);
  Object.assign(document.documentElement, { lang: next, dir: words.direction });
  document
    .querySelector('meta[name="description"]')
    ?.setAttribute('content', say('shell.description'));
  keep('lastLanguage', next);
  language.set(next);
  return true;
}
