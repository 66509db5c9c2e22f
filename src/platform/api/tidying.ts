import { isId } from '../ids.js';
import type { InputField } from './input.js';
import { itemShapeOf } from './shape.js';

/** What is longer is about to be refused, and is not worth the work. */
const LONGEST_TIDIED = 1024;

/** Every named value of the API is in lower case. */
export function asNamedValue(typed: string): string {
  return typed.trim().toLowerCase();
}

/** A generated C# client sends the name of its enum's member: `RoundRobin`, or `_7` for a face. */
function spellingsOf(choice: string): string[] {
  const own = choice.toLowerCase();
  return [own, own.replaceAll('-', '').replace(/^\d/, '_$&')];
}

/** Some languages print a UUID in capitals. */
function asId(typed: string): string {
  const id = asNamedValue(typed);
  return isId(id) ? id : typed;
}

/**
 * A field's value as it was meant. Whatever a release took must come through as it is, since the
 * fingerprints of idempotency keys are made from the result.
 */
export function tidied({ shape, oneOf, tidy }: InputField, value: unknown): unknown {
  const chosen = (typed: string): string =>
    oneOf?.find((it) => spellingsOf(it).includes(asNamedValue(typed))) ?? typed;
  const convert = tidy ?? (oneOf ? chosen : itemShapeOf(shape) === 'id' ? asId : null);
  if (!convert) return value;
  const one = (it: unknown): unknown =>
    typeof it === 'string' && it.length <= LONGEST_TIDIED ? convert(it) : it;
  return Array.isArray(value) && value.length <= LONGEST_TIDIED ? value.map(one) : one(value);
}
