import { words } from '../words/say.js';

/** An `Intl` formatter for the language in use. It is kept, since making one is slow. */
export function perLanguage<Formatter>(make: (locale: string) => Formatter): () => Formatter {
  const made = new Map<string, Formatter>();
  return () => {
    const { locale } = words();
    const formatter = made.get(locale) ?? make(locale);
    made.set(locale, formatter);
    return formatter;
  };
}

export function numberFormat(options: Intl.NumberFormatOptions): (value: number) => string {
  const formatter = perLanguage((locale) => new Intl.NumberFormat(locale, options));
  return (value) => formatter().format(value);
}

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export const whole = numberFormat({});
export const tenths = numberFormat(TENTHS);
export const signedTenths = numberFormat({ ...TENTHS, signDisplay: 'exceptZero' });
export const percent = numberFormat({ style: 'percent' });
export const signedPercent = numberFormat({ style: 'percent', signDisplay: 'exceptZero' });
