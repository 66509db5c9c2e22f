/** In a Unicode pattern, `\p{Cs}` matches only a surrogate that has lost its pair. */
const UNSTORABLE = /[\0\p{Cs}]/u;

/** Whether Postgres can hold this as text, and give back the same. */
export function isStorableText(value: unknown): value is string {
  return typeof value === 'string' && !UNSTORABLE.test(value);
}

/** Counts code points, as JSON Schema does. class-validator's own count skips some. */
export function hasLength(text: string, least: number, most: number): boolean {
  // A code point is one or two units, so most texts need no counting.
  if (text.length >= 2 * least && text.length <= most) return true;
  const length = text.length > 2 * most ? Infinity : [...text].length;
  return length >= least && length <= most;
}

export function isStorableJson(value: unknown, depth: number): boolean {
  if (typeof value === 'string') return isStorableText(value);
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  return (
    depth > 0 &&
    Object.entries(value).every(([key, it]) => isStorableText(key) && isStorableJson(it, depth - 1))
  );
}
