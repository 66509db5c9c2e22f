import { type Message, message, type MessageKey, type Param, type Params } from './message.js';
import { nameOfCard, nameOfFace, nameOfHole, nameOfTimespan } from './names.js';
import type { Choice, Format, Pattern, Slot } from './pattern.js';

const NAMERS: Partial<Record<Format, (value: string) => Message>> = {
  card: nameOfCard,
  face: nameOfFace,
  hole: nameOfHole,
  timespan: (seconds) => nameOfTimespan(Number(seconds)),
};

/** The words of one language. All text that the engine gives is put together here. */
export class Catalogue {
  // Each is made when it is first needed, since that takes milliseconds.
  private plurals?: Intl.PluralRules;
  private numbers?: Intl.NumberFormat;
  private conjunction?: Intl.ListFormat;
  private disjunction?: Intl.ListFormat;

  constructor(
    readonly locale: string,
    private readonly patterns: Readonly<Record<MessageKey, Pattern>>,
  ) {}

  /** A value is only ever text: nothing in it is read as part of a message. */
  say({ key, params }: Message): string {
    return this.fill(this.patterns[key], params);
  }

  /** Several sentences as a paragraph. */
  sayAll(messages: readonly Message[]): string {
    return messages.map((it) => this.say(it)).join(' ');
  }

  private fill(pattern: Pattern, params: Params): string {
    let text = '';
    for (const piece of pattern) {
      if (typeof piece === 'string') text += piece;
      else if ('cases' in piece) text += this.fill(this.caseOf(piece, params), params);
      else text += this.cased(this.formatted(params[piece.name] ?? null, piece), piece);
    }
    return text;
  }

  private caseOf({ name, chooser, cases }: Choice, params: Params): Pattern {
    const value = this.formatted(params[name] ?? null, { name });
    // ICU has no hyphens in the names of cases.
    const exact = chooser === 'select' ? value.replaceAll('-', '_') : `=${value}`;
    if (Object.hasOwn(cases, exact)) return cases[exact] ?? cases.other;
    if (chooser === 'select') return cases.other;
    this.plurals ??= new Intl.PluralRules(this.locale);
    return cases[this.plurals.select(Number(value))] ?? cases.other;
  }

  private formatted(value: Param, slot: Slot): string {
    if (isList(value)) return this.joined(value, slot);
    if (typeof value === 'object' && value !== null) return this.say(value);
    const { format } = slot;
    if (format === 'number')
      return (this.numbers ??= new Intl.NumberFormat(this.locale)).format(Number(value));
    const name = format && NAMERS[format]?.(String(value));
    return name ? this.say(name) : String(value);
  }

  private joined(values: readonly Param[], slot: Slot): string {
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
    if (items.some((item) => item.includes(',')))
      return items.reduceRight((rest, first) => this.say(message('list.orElse', { first, rest })));
    this.disjunction ??= new Intl.ListFormat(this.locale, { type: 'disjunction' });
    return this.disjunction.format(items);
  }
}

function isList(value: Param): value is readonly Param[] {
  return Array.isArray(value);
}
