import { isBoolean, isIn, isInt, isObject, isString, matches } from 'class-validator';
import { hasLength, isStorableJson, isStorableText } from '../../lib/text.js';
import type { InOptions } from './input.js';
import { isList, type Shape } from './shape.js';

const LARGEST_INT = 2 ** 31 - 1;
const LONGEST_TEXT = 256;
const LONGEST_LIST = 16;

export interface Rule {
  readonly complaint: string;
  /** May take the rules before it as holding. */
  readonly holds: (value: unknown) => boolean;
}

/** The rules that a field's declaration implies, the most basic first. */
export function rulesOf(shape: Shape, options: InOptions): Rule[] {
  return [...typeRules(shape, options), ...choiceRules(options)];
}

function typeRules(shape: Shape, { min = 0, max }: InOptions): Rule[] {
  if (isList(shape)) {
    const complaint = `must be a list of at most ${max ?? LONGEST_LIST} ${pluralOf(shape[0])}`;
    return [rule(complaint, (value) => fits(value, shape, max))];
  }
  switch (shape) {
    case 'int':
    case 'position':
      return [
        rule('must be a whole number', isInt),
        rule(`must be at least ${min}`, (value) => Number(value) >= min),
        rule(
          `must be at most ${max ?? LARGEST_INT}`,
          (value) => Number(value) <= (max ?? LARGEST_INT),
        ),
      ];
    case 'boolean':
      return [rule('must be true or false', isBoolean)];
    case 'string':
    case 'id':
      return [
        rule('must be a string', isString),
        rule(`must be ${min} to ${max ?? LONGEST_TEXT} characters long`, (value) =>
          hasLength(String(value), min, max ?? LONGEST_TEXT),
        ),
        rule('must not hold a NUL or half a surrogate pair', isStorableText),
      ];
    case 'metadata':
      return [
        rule('must be an object', isObject),
        rule('must be nested at most 8 deep, and hold no NUL or half a surrogate pair', (value) =>
          isStorableJson(value, 8),
        ),
        rule(
          `must be at most ${max} bytes of JSON`,
          (value) => Buffer.byteLength(JSON.stringify(value)) <= (max ?? Infinity),
        ),
      ];
    default:
      return [rule('must be an object', isObject)];
  }
}

function choiceRules({ oneOf, pattern }: InOptions): Rule[] {
  const rules: Rule[] = [];
  if (oneOf) rules.push(rule(`must be one of ${oneOf.join(', ')}`, (value) => isIn(value, oneOf)));
  if (pattern) {
    rules.push(
      rule(`must be ${pattern.meaning}`, (value) => matches(String(value), pattern.regex)),
    );
  }
  return rules;
}

/** Checks the items of lists, which may be nested. Objects in them are checked on their own. */
function fits(value: unknown, shape: Shape, longest = LONGEST_LIST): boolean {
  if (isList(shape)) {
    const items: unknown[] | null = Array.isArray(value) ? value : null;
    return items !== null && items.length <= longest && items.every((it) => fits(it, shape[0]));
  }
  if (typeof shape === 'function') return typeof value === 'object' && value !== null;
  if (shape === 'int') return Number.isInteger(value);
  return isStorableText(value) && value.length <= LONGEST_TEXT;
}

function pluralOf(shape: Shape): string {
  if (isList(shape)) return `lists of ${pluralOf(shape[0])}`;
  if (typeof shape === 'function') return 'objects';
  return shape === 'int' ? 'whole numbers' : 'short strings';
}

function rule(complaint: string, holds: Rule['holds']): Rule {
  return { complaint, holds };
}
