import { loadWords, speak } from '../../web/src/words/say.js';

export async function speakIn(language) {
  speak(await loadWords(language));
}

export function useEnglish() {
  beforeEach(() => speakIn('en'));
}
