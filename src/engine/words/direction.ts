export type Direction = 'ltr' | 'rtl';

/** The blocks that Unicode keeps for scripts that run from right to left. */
const RIGHT_TO_LEFT =
  '\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}';

const RUNS_AGAINST: Readonly<Record<Direction, RegExp>> = {
  ltr: new RegExp(`[${RIGHT_TO_LEFT}]|\\p{Bidi_Control}`, 'u'),
  rtl: new RegExp(`(?![${RIGHT_TO_LEFT}])[\\p{L}\\p{Bidi_Control}]`, 'u'),
};

/**
 * Puts text that runs against its sentence, such as a name or a move's notation, between Unicode's
 * isolates, so that neither reorders the other. Other text is left as it is.
 */
export function isolated(text: string, within: Direction): string {
  return RUNS_AGAINST[within].test(text) ? `\u2068${text}\u2069` : text;
}
