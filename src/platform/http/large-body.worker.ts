import { isStorableJson } from '../../lib/text.js';
import { ApiError } from '../errors.js';
import { isJsonObject, parseJson } from '../json.js';

/** What is nested far deeper would overflow the stack on its way between threads. */
const DEEPEST = 32;

/** Parses a GraphQL body that may pass `mostBytes` by one variable's text, which is a game record. */
export function parseLargeBody({
  bytes,
  mostBytes,
}: {
  bytes: Uint8Array;
  mostBytes: number;
}): unknown {
  const body = parseJson('body', bytes);
  const record = isJsonObject(body) ? longestTextIn(body.variables, 2) : '';
  if (isWithin(body, mostBytes + JSON.stringify(record).length)) return body;
  const detail = `Apart from a record in a variable, the body may have ${mostBytes} bytes.`;
  throw new ApiError('PAYLOAD_TOO_LARGE', detail);
}

/** A record is a variable of its own, or a field of the variable `input`. */
function longestTextIn(value: unknown, depth: number): string {
  if (typeof value === 'string') return value;
  if (!isJsonObject(value) || depth === 0) return '';
  return Object.values(value)
    .map((it) => longestTextIn(it, depth - 1))
    .reduce((longest, text) => (text.length > longest.length ? text : longest), '');
}

function isWithin(value: unknown, characters: number): boolean {
  return isStorableJson(value, DEEPEST) && JSON.stringify(value).length <= characters;
}
