import { ApiError, invalidInput } from './errors.js';

/** Below this, no JSON can take much memory. */
const HARMLESS_BYTES = 256 * 1024;
const [COMMA, BRACKET, BRACE] = Buffer.from(',[{');
const UTF_8 = new TextDecoder('utf-8', { fatal: true });

export type JsonObject = Readonly<Record<string, unknown>>;

/** JSON that may be too large to parse on the request thread, and the field that it came as. */
export interface UnparsedJson {
  readonly field: string;
  readonly bytes: Uint8Array;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Parses what a caller sent as `field`, or throws a coded error. */
export function parseJson(field: string, bytes: Uint8Array): unknown {
  if (bytes.length > HARMLESS_BYTES && isTooDense(bytes)) {
    throw new ApiError('PAYLOAD_TOO_LARGE', `The ${field} holds too many values.`);
  }
  try {
    return JSON.parse(UTF_8.decode(bytes));
  } catch (error) {
    if (error instanceof TypeError) throw invalidInput(field, 'is not UTF-8 text.');
    // The parser's message quotes the text, which may hold a password.
    const place = / at position \d+/.exec((error as Error).message)?.[0] ?? '';
    throw invalidInput(field, `is not valid JSON${place}.`);
  }
}

/** `[{},{},…]` grows thirtyfold when it is parsed. A game record is well under this density. */
function isTooDense(bytes: Uint8Array): boolean {
  let weight = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === COMMA) weight += 1;
    else if (byte === BRACKET || byte === BRACE) weight += 3;
  }
  return weight > bytes.length / 3;
}
