/** Reads the values of a ruleset, which may be anything, and names the one at fault. */
import { ENGLISH } from '../words/english.js';
import { type Message, message, type MessageKey, type Params } from '../words/message.js';

/** Why a ruleset cannot be played. `field` is a path in it, such as `house.deals`, or empty. */
export class RulesetError extends RangeError implements Message {
  readonly key: MessageKey;
  readonly params: Params;
  /** The message in English. It reads on from the field's name. */
  readonly detail: string;

  constructor(
    readonly field: string,
    why: Message,
  ) {
    const detail = ENGLISH.say(why);
    super(field ? `${field}: ${detail}` : detail);
    this.key = why.key;
    this.params = why.params;
    this.detail = detail;
  }
}

/** GraphQL gives null for what is unset, and its clients add a `__typename`. */
export function readObject(
  value: unknown,
  field: string,
  known: readonly string[],
): Readonly<Record<string, unknown>> {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new RulesetError(field, message('value.object'));
  const set = Object.entries(value).filter(
    ([key, item]) => item !== null && item !== undefined && key !== '__typename',
  );
  const [stranger] = set.find(([key]) => !known.includes(key)) ?? [];
  if (stranger === undefined) return Object.fromEntries(set);
  throw new RulesetError(
    `${field}.${stranger.slice(0, 64)}`,
    message('value.unknownField', { known }),
  );
}

export function readList<Item>(
  value: unknown,
  field: string,
  min: number,
  max: number,
  readItem: (item: unknown, field: string) => Item,
): Item[] {
  if (!Array.isArray(value) || value.length < min || value.length > max)
    throw new RulesetError(field, message('value.list', { min, max }));
  return value.map((item, index) => readItem(item, `${field}[${index}]`));
}

export function readName<Name extends string>(
  value: unknown,
  field: string,
  names: readonly Name[],
): Name {
  const name = names.find((known) => known === value);
  if (name) return name;
  throw new RulesetError(field, message('value.oneOf', { names }));
}

export function readNumber(value: unknown, field: string, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max)
    return value;
  throw new RulesetError(field, message('value.number', { min, max }));
}

export function readBoolean(value: unknown, field: string): boolean {
  if (typeof value === 'boolean') return value;
  throw new RulesetError(field, message('value.boolean'));
}
