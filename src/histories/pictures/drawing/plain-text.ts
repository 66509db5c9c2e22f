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

/** As `plainText`, for a sentence of ours: it keeps the isolates that a catalogue puts round names. */
export function plainSentence(text: string): string {
  return text.replace(/[^\u2068\u2069]+/g, plainText);
}

/** A seat's name made plain, or its number where there is none. */
export function nameOf(names: readonly string[], seat: number): string {
  return plainText(names[seat] ?? '').trim() || `Seat ${seat}`;
}

/** Text cut, between the letters that a reader sees, to fit in `room` with an ellipsis after it. */
export function shortened(
  text: string,
  room: number,
  widthOf: (letter: string) => number = () => 1,
): string {
  let used = 0;
  for (const { segment, index } of new Intl.Segmenter().segment(text)) {
    used += widthOf(segment);
    if (used > room) return `${text.slice(0, index)}…`;
  }
  return text;
}

const SCRIPTS_OF_FONT = ['Latin', 'Greek', 'Cyrillic', 'Armenian', 'Georgian', 'Hebrew', 'Arabic'];
const OF_FONT = [...SCRIPTS_OF_FONT, 'Common', 'Inherited'].map((it) => `\\p{Script=${it}}`);
const BEYOND_FONT = new RegExp(
  `[^${OF_FONT.join('')}]|[\\u{2e80}-\\u{9fff}\\u{fe00}-\\u{fe0f}\\u{10000}-\\u{10ffff}]`,
  'gu',
);

/** Text without the scripts and emoji that a PNG's font would draw as empty boxes. */
export function withinFont(text: string): string {
  return text.replace(BEYOND_FONT, '');
}
