import {
  ArrayMaxSize,
  IsArray,
  IsBoolean,
  isBoolean,
  IsDate,
  isDate,
  IsDefined,
  IsIn,
  IsInt,
  isInt,
  IsNumber,
  isNumber,
  IsObject,
  IsOptional,
  IsString,
  Matches,
  Max,
  Min,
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

/** class-validator's decorators for a field. Each runs only if those before it have passed. */
export function validatorsOf(shape: Shape, constraints: Constraints): PropertyDecorator[] {
  const { optional, oneOf, pattern } = constraints;
  return [
    optional ? IsOptional() : IsDefined(refusedWith(message('input.required'))),
    ...(isList(shape) ? ofList(shape[0], constraints) : ofValue(shape, constraints)),
    ...(oneOf ? [IsIn(oneOf, { message: `must be one of ${oneOf.join(', ')}`, each: true })] : []),
    ...(pattern ? [Matches(pattern.regex, { ...refusedWith(pattern.why), each: true })] : []),
  ];
}

function ofValue(shape: Shape, { min, max }: Constraints): PropertyDecorator[] {
  switch (shape) {
    case 'int':
    case 'position':
      return [
        IsInt(refusedWith(message('input.wholeNumber'))),
        ...Within(min ?? 0, max ?? LARGEST_INT),
      ];
    case 'float':
      return [
        IsNumber({}, { message: 'must be a number' }),
        ...Within(min ?? -Infinity, max ?? Infinity),
      ];
    case 'boolean':
      return [IsBoolean({ message: 'must be true or false' })];
    case 'time':
      return [IsDate({ message: 'must be an RFC 3339 time, such as 2026-01-01T12:00:00Z' })];
    case 'string':
    case 'id':
      return [
        IsString({ message: 'must be a string' }),
        ...StorableText(min ?? 0, max ?? LONGEST_TEXT),
      ];
    case 'metadata':
      return [IsObject({ message: 'must be an object' }), ...StorableJson(max ?? Infinity)];
    default:
      return [IsObject({ message: 'must be an object' })];
  }
}

function ofList(item: Shape, { max = LONGEST_LIST }: Constraints): PropertyDecorator[] {
  const { plural, holds } = itemCheckOf(item);
  const why = `must be a list of at most ${max} ${plural}.`;
  return [
    IsArray(refusedWith(why)),
    ArrayMaxSize(max, refusedWith(why)),
    Holds('hasItems', why, (items: unknown[]) => items.every((it) => holds(it))),
  ];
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
  return {
    plural: `lists of ${plural}`,
    holds: (list) =>
      Array.isArray(list) && list.length <= LONGEST_LIST && list.every((it) => holds(it)),
  };
}

function Within(min: number, max: number): PropertyDecorator[] {
  return [
    Min(min, refusedWith(message('input.atLeast', { min }))),
    Max(max, refusedWith(message('input.atMost', { max }))),
  ];
}

function StorableText(min: number, max: number): PropertyDecorator[] {
  return [
    Holds('hasLength', message('input.length', { min, max }), (it: string) =>
      hasLength(it, min, max),
    ),
    Holds('isStorableText', 'must not hold a NUL or half a surrogate pair.', isStorableText),
  ];
}

function StorableJson(bytes: number): PropertyDecorator[] {
  const storable = 'must be nested at most 8 deep, and hold no NUL or half a surrogate pair.';
  return [
    Holds('isStorableJson', storable, (it) => isStorableJson(it, 8)),
    Holds(
      'hasBytes',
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
