/** An ICU message, parsed: plain text, and the places where values go. */
export type Pattern = readonly (string | Slot | Choice)[];

/** `{name}`, `{name, format}` or `{name, format, style}`. */
export interface Slot {
  readonly name: string;
  readonly format?: Format;
  /** `or` joins a list with "or". The others give a hole its preposition, where that changes its name. */
  readonly style?: 'or' | 'from' | 'to' | 'at';
}

/**
 * Besides ICU's `number` and `date`: `card`, `face`, `hole` and `timespan` name a value, or each of a list.
 * `of` names an owner, for a language in which that depends on the name's first letter.
 * `list` joins a list as prose does, `capitalised` also begins it with a capital, `commas` joins
 * names that are not prose, and `sentences` joins whole sentences.
 */
export type Format =
  | 'number'
  | 'date'
  | 'of'
  | 'card'
  | 'face'
  | 'hole'
  | 'timespan'
  | 'list'
  | 'capitalised'
  | 'commas'
  | 'sentences';

/** `{name, select, …}` or `{name, plural, …}`. */
export interface Choice {
  readonly name: string;
  readonly chooser: 'select' | 'plural';
  readonly cases: Readonly<Record<string, Pattern> & { other: Pattern }>;
}
