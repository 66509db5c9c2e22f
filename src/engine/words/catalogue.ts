import { type Direction, isolated } from './direction.js';
import { type Language, LANGUAGES } from './languages.js';
import { type Message, message, type MessageKey, type Param, type Params } from './message.js';
import { nameOfCard, nameOfFace, nameOfHole, nameOfOwner, nameOfTimespan } from './names.js';
import type { Choice, Format, Pattern, Slot } from './pattern.js';

const NAMERS: Partial<Record<Format, (value: string, style?: Slot['style']) => Message>> = {
  card: nameOfCard,
  face: nameOfFace,
  hole: nameOfHole,
  of: nameOfOwner,
  timespan: (seconds) => nameOfTimespan(Number(seconds)),
};

const DATE_STYLE: Intl.DateTimeFormatOptions = {
  ...{ weekday: 'long', day: 'numeric', month: 'long', hour: '2-digit', minute: '2-digit' },
  ...{ timeZone: 'UTC', timeZoneName: 'short' },
};

/** The words of one language. All text that a player reads is put together here. */
export class Catalogue<Key extends string = MessageKey> {
  /** The tag to give `Intl`. */
  readonly locale: string;
  readonly direction: Direction;
  // Each is made when it is first needed, since that takes milliseconds.
  private plurals?: Intl.PluralRules;
  private numbers?: Intl.NumberFormat;
  private dates?: Intl.DateTimeFormat;
  private conjunction?: Intl.ListFormat;
  private disjunction?: Intl.ListFormat;

  constructor(
    readonly language: Language,
    private readonly patterns: Readonly<Record<Key | MessageKey, Pattern>>,
  ) {
    this.locale = LANGUAGES[language].locale;
    this.direction = LANGUAGES[language].direction;
  }

  /** A value is only ever text: nothing in it is read as part of a message. */
  say({ key, params }: Message<Key | MessageKey>): string {
    return this.fill(this.patterns[key], params);
  }

  /** For a message that may be another part's: the service has more of them than the engine. */
  sayIfKnown(it: Message<string>): string | null {
    return Object.hasOwn(this.patterns, it.key) ? this.say(it as Message<Key>) : null;
  }

  /** Several sentences as a paragraph. */
  sayAll(messages: readonly Message<Key | MessageKey>[]): string {
    return messages.map((it) => this.say(it)).join(' ');
  }

  private fill(pattern: Pattern, params: Params<Key | MessageKey>): string {
    let text = '';
    for (const piece of pattern) {
      if (typeof piece === 'string') text += piece;
      else if ('cases' in piece) text += this.fill(this.caseOf(piece, params), params);
      else text += this.cased(this.formatted(params[piece.name] ?? null, piece), piece);
    }
    return text;
  }

  private caseOf({ name, chooser, cases }: Choice, params: Params<Key | MessageKey>): Pattern {
    const given = params[name] ?? null;
    const value = typeof given === 'object' && given !== null ? '' : String(given);
    // ICU has no hyphens in the names of cases.
    const exact = chooser === 'select' ? value.replaceAll('-', '_') : `=${value}`;
    if (Object.hasOwn(cases, exact)) return cases[exact] ?? cases.other;
    if (chooser === 'select') return cases.other;
    this.plurals ??= new Intl.PluralRules(this.locale);
    return cases[this.plurals.select(Number(value))] ?? cases.other;
  }

  private formatted(value: Param<Key | MessageKey>, slot: Slot): string {
    if (isList(value)) return this.joined(value, slot);
    if (typeof value === 'object' && value !== null) return this.say(value);
    const { format } = slot;
    if (format === 'number')
      return (this.numbers ??= new Intl.NumberFormat(this.locale)).format(Number(value));
    if (format === 'date') return this.moment(String(value));
    const name = format && NAMERS[format]?.(String(value), slot.style);
    return name ? this.say(name) : isolated(String(value), this.direction);
  }

  /** In UTC, which it says, since a catalogue does not know its reader's zone. */
  private moment(iso: string): string {
    this.dates ??= new Intl.DateTimeFormat(this.locale, DATE_STYLE);
    return this.dates.format(new Date(iso));
  }

  private joined(values: readonly Param<Key | MessageKey>[], slot: Slot): string {
    const items = values.map((value) => this.formatted(value, slot));
    if (slot.format === 'commas') return items.join(', ');
    if (slot.format === 'sentences') return items.join(' ');
    return slot.style === 'or' ? this.alternatives(items) : this.all(items);
  }

  private cased(text: string, { format }: Slot): string {
    if (format !== 'capitalised') return text;
    return text.charAt(0).toLocaleUpperCase(this.locale) + text.slice(1);
  }

  private all(items: readonly string[]): string {
    return (this.conjunction ??= new Intl.ListFormat(this.locale)).format(items);
  }

  private alternatives(items: readonly string[]): string {
    // Commas would not keep apart the alternatives that have commas of their own.
    if (items.some((item) => /[,،]/.test(item)))
      return items.reduceRight((rest, first) => this.say(message('list.orElse', { first, rest })));
    this.disjunction ??= new Intl.ListFormat(this.locale, { type: 'disjunction' });
    return this.disjunction.format(items);
  }
}

function isList<Key>(value: Param<Key>): value is readonly Param<Key>[] {
  return Array.isArray(value);
}
