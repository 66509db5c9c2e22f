/* eslint-disable no-control-regex -- control characters are what this file removes. */
const CONTROL_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/g;
const COMMAND_STRING = /(?:\x1b[\]PX^_]|\x9d)[^\x07\x1b\x9c]*(?:\x07|\x1b\\|\x9c)/g;
const BREAKS = /[\t-\r\x85\u2028\u2029]+/g;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu;

/** A user's text as one line that cannot drive a terminal or reorder the text around it. */
export function plainText(text: string): string {
  return text
    .replace(COMMAND_STRING, '')
    .replace(CONTROL_SEQUENCE, '')
    .replace(BREAKS, ' ')
    .replace(UNPRINTABLE, '');
}

/** A seat's name made plain, or its number where there is none. */
export function nameOf(names: readonly string[], seat: number): string {
  return plainText(names[seat] ?? '').trim() || `Seat ${seat}`;
}

/** Text cut to `most` characters, as a reader counts them. */
export function shortened(text: string, most: number): string {
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text;
}
