import { In, Out } from '../platform/api/index.js';
import { LANGUAGE_CODES } from '../platform/words/catalogues.js';
import type { Language } from '../platform/words/message.js';
import { languageOf } from '../platform/words/negotiation.js';

export function LocaleIn(about: string): PropertyDecorator {
  const matching = 'A tag such as `fr-CA` is kept as `fr`, and an unknown one as `en`.';
  return In('string', `${about} ${matching}`, { optional: true, example: 'fr' });
}

export function LocaleOut(about: string): PropertyDecorator {
  return Out('string', about, { nullable: true, known: LANGUAGE_CODES });
}

/** What to store for a `locale` that was given. A blank is no choice, as null is. */
export function localeOf(tag: string | null = null): Language | null {
  return tag?.trim() ? (languageOf(tag) ?? 'en') : null;
}
