import { LANGUAGE_CODES, languageOf, LANGUAGES } from 'marbled/engine';
import type { JSX } from 'preact';
import { say } from '../words/say.js';
import { chooseLanguage, chosenLanguage } from './language.js';
import { useShared } from './shared.js';

/** A globe, so that one who cannot read the page still finds it. Each language goes by its own name. */
export function LanguageSwitch({ onDone }: { onDone: (hasFailed: boolean) => void }): JSX.Element {
  const choose = (code: string): void =>
    void chooseLanguage(languageOf(code)).then(
      () => onDone(false),
      () => onDone(true),
    );
  return (
    <span class="language">
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <circle r="9" />
        <ellipse rx="4" ry="9" />
        <path d="M-8.5-3h17M-8.5 3h17" />
      </svg>
      <select
        aria-label={say('shell.language')}
        value={useShared(chosenLanguage) ?? ''}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{say('shell.language.browser')}</option>
        {LANGUAGE_CODES.map((code) => (
          <option key={code} value={code} lang={code}>
            {LANGUAGES[code].name}
          </option>
        ))}
      </select>
    </span>
  );
}
