import {
  IsArray,
  IsBoolean,
  IsIn,
  IsInt,
  IsObject,
  IsOptional,
  IsString,
  Matches,
  Max,
  Min,
  ValidateBy,
} from 'class-validator';
import { hasLength, isStorableJson, isStorableText } from '../text.js';
import type { InputField } from './input.js';
import { isList, type Shape } from './shape.js';

const LARGEST_INT = 2 ** 31 - 1;
const LONGEST_TEXT = 256;
const LONGEST_LIST = 16;

/** The class-validator rules that a field's declaration implies, the most basic first. */
export function rulesOf(field: InputField): PropertyDecorator[] {
  return [...(field.optional ? [IsOptional()] : []), ...typeRules(field), ...choiceRules(field)];
}

function typeRules({ shape, min = 0, max }: InputField): PropertyDecorator[] {
  if (isList(shape)) {
    const message = `must be a list of at most ${max ?? LONGEST_LIST} ${pluralOf(shape[0])}`;
    return [IsArray({ message }), rule(message, (value) => fits(value, shape, max))];
  }
  switch (shape) {
    case 'int':
    case 'position':
      return [
        IsInt({ message: 'must be a whole number' }),
        Min(min, { message: `must be at least ${min}` }),
        Max(max ?? LARGEST_INT, { message: `must be at most ${max ?? LARGEST_INT}` }),
      ];
    case 'boolean':
      return [IsBoolean({ message: 'must be true or false' })];
    case 'string':
    case 'id':
      return [
        IsString({ message: 'must be a string' }),
        rule(`must be ${min} to ${max ?? LONGEST_TEXT} characters long`, (value) =>
          hasLength(String(value), min, max ?? LONGEST_TEXT),
        ),
        rule('must not hold a NUL or half a surrogate pair', isStorableText),
      ];
    case 'metadata':
      return [
        IsObject({ message: 'must be an object' }),
        rule('must be nested at most 8 deep, and hold no NUL or half a surrogate pair', (value) =>
          isStorableJson(value, 8),
        ),
        rule(
          `must be at most ${max} bytes of JSON`,
          (value) => Buffer.byteLength(JSON.stringify(value)) <= (max ?? Infinity),
        ),
      ];
    default:
      return [IsObject({ message: 'must be an object' })];
  }
}

function choiceRules({ oneOf, pattern }: InputField): PropertyDecorator[] {
  return [
    ...(oneOf ? [IsIn(oneOf, { message: `must be one of ${oneOf.join(', ')}` })] : []),
    ...(pattern ? [Matches(pattern.regex, { message: `must be ${pattern.meaning}` })] : []),
  ];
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

function rule(message: string, validate: (value: unknown) => boolean): PropertyDecorator {
  return ValidateBy({ name: message, validator: { validate } }, { message });
}
