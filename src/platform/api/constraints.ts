import {
  isBoolean,
  isDate,
  IsDefined,
  isInt,
  isNumber,
  isObject,
  IsOptional,
  isString,
  matches,
  ValidateBy,
  type ValidationOptions,
} from 'class-validator';
import { hasLength, isStorableJson, isStorableText } from '../../lib/text.js';
import type { Detail } from '../errors.js';
import { ENGLISH, message } from '../words/message.js';
import { isList, type Scalar, type Shape } from './shape.js';

const LARGEST_INT = 2 ** 31 - 1;
const LONGEST_TEXT = 256;
const LONGEST_LIST = 16;

export interface Constraints {
  /** May be left out or null. */
  readonly optional?: boolean;
  /** Bounds on a number, or on the length of a text, list or metadata. */
  readonly min?: number;
  readonly max?: number;
  readonly oneOf?: readonly string[];
  /** `why` is the refusal of what does not match, and reads on from the field's name. */
  readonly pattern?: { readonly regex: RegExp; readonly why: Detail };
}

/** Options for any of class-validator's decorators, by which its refusal is in the caller's language. */
export function refusedWith(why: Detail): ValidationOptions {
  return { message: typeof why === 'string' ? why : ENGLISH.say(why), context: { why } };
}

/** One thing that a value must be. It is given only a value that has passed the checks before it. */
interface Check {
  readonly why: Detail;
  readonly holds: (value: unknown) => boolean;
}

function check<Value>(why: Detail, holds: (value: Value) => boolean): Check {
  return { why, holds: holds as Check['holds'] };
}

/** class-validator's decorators for a field. It spends more on a constraint than most checks cost, so they are one. */
export function validatorsOf(shape: Shape, constraints: Constraints): PropertyDecorator[] {
  const { optional, oneOf, pattern } = constraints;
  const checks = isList(shape) ? ofList(shape[0], constraints) : ofValue(shape, constraints);
  if (oneOf) checks.push(ofEach(`must be one of ${oneOf.join(', ')}.`, (it) => oneOf.includes(it)));
  if (pattern) checks.push(ofEach(pattern.why, (it) => matches(it, pattern.regex)));
  const why = (value: unknown): Detail | undefined => checks.find((it) => !it.holds(value))?.why;
  return [
    optional ? IsOptional() : IsDefined(refusedWith(message('input.required'))),
    ValidateBy(
      { name: 'fitsField', validator: { validate: (value) => !why(value) } },
      { message: 'does not fit its field', context: { why } },
    ),
  ];
}

function ofEach(why: Detail, holds: (text: string) => boolean): Check {
  return check(why, (value: string | string[]) =>
    Array.isArray(value) ? value.every(holds) : holds(value),
  );
}

function ofValue(shape: Shape, { min, max }: Constraints): Check[] {
  switch (shape) {
    case 'int':
    case 'position':
      return [check(message('input.wholeNumber'), isInt), ...within(min ?? 0, max ?? LARGEST_INT)];
    case 'float':
      return [check('must be a number.', isNumber), ...within(min ?? -Infinity, max ?? Infinity)];
    case 'boolean':
      return [check('must be true or false.', isBoolean)];
    case 'time':
      return [check('must be an RFC 3339 time, such as 2026-01-01T12:00:00Z.', isDate)];
    case 'string':
    case 'id':
      return [check('must be a string.', isString), ...storableText(min ?? 0, max ?? LONGEST_TEXT)];
    case 'metadata':
      return [check('must be an object.', isObject), ...storableJson(max ?? Infinity)];
    default:
      return [check('must be an object.', isObject)];
  }
}

function ofList(item: Shape, { max = LONGEST_LIST }: Constraints): Check[] {
  const { plural, holds } = itemCheckOf(item);
  return [check(`must be a list of at most ${max} ${plural}.`, (it) => isListOf(it, max, holds))];
}

function isListOf(list: unknown, most: number, holds: (item: unknown) => boolean): boolean {
  return Array.isArray(list) && list.length <= most && list.every((it) => holds(it));
}

interface ItemCheck {
  readonly plural: string;
  readonly holds: (item: unknown) => boolean;
}

const OBJECTS: ItemCheck = {
  plural: 'objects',
  holds: (it) => typeof it === 'object' && it !== null,
};
const WHOLE_NUMBERS: ItemCheck = { plural: 'whole numbers', holds: isInt };
const SHORT_STRINGS: ItemCheck = {
  plural: 'short strings',
  holds: (it) => isStorableText(it) && it.length <= LONGEST_TEXT,
};

const ITEM_CHECKS: Readonly<Record<Scalar, ItemCheck>> = {
  string: SHORT_STRINGS,
  id: SHORT_STRINGS,
  int: WHOLE_NUMBERS,
  position: WHOLE_NUMBERS,
  float: { plural: 'numbers', holds: isNumber },
  boolean: { plural: 'booleans', holds: isBoolean },
  time: { plural: 'RFC 3339 times', holds: isDate },
  document: OBJECTS,
  metadata: OBJECTS,
};

function itemCheckOf(shape: Shape): ItemCheck {
  if (!isList(shape)) return typeof shape === 'string' ? ITEM_CHECKS[shape] : OBJECTS;
  const { plural, holds } = itemCheckOf(shape[0]);
  return { plural: `lists of ${plural}`, holds: (list) => isListOf(list, LONGEST_LIST, holds) };
}

function within(min: number, max: number): Check[] {
  return [
    check(message('input.atLeast', { min }), (it: number) => it >= min),
    check(message('input.atMost', { max }), (it: number) => it <= max),
  ];
}

function storableText(min: number, max: number): Check[] {
  return [
    check(message('input.length', { min, max }), (it: string) => hasLength(it, min, max)),
    check('must not hold a NUL or half a surrogate pair.', isStorableText),
  ];
}

function storableJson(bytes: number): Check[] {
  return [
    check('must be nested at most 8 deep, and hold no NUL or half a surrogate pair.', (it) =>
      isStorableJson(it, 8),
    ),
    check(
      `must be at most ${bytes} bytes of JSON.`,
      (it) => Buffer.byteLength(JSON.stringify(it)) <= bytes,
    ),
  ];
}

export function Holds<Value>(
  name: string,
  why: Detail,
  validate: (value: Value) => boolean,
): PropertyDecorator {
  return ValidateBy({ name, validator: { validate } }, refusedWith(why));
}
