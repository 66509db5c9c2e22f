/** What each worker thread runs. */
import { move } from 'piscina';
import { ApiError } from '../errors.js';
import type { Outcome, Selection, Task, Writing } from './work.js';

type Fields = Readonly<Record<string, unknown>>;

export default async function perform({
  script,
  name,
  input,
  writing,
}: Task): Promise<Outcome | object> {
  const run = ((await import(script)) as Fields)[name] as (input: unknown) => unknown;
  try {
    const result = run(input);
    // The bytes are handed over, so the request thread does not even copy them.
    return writing ? move(jsonOf(result as unknown[], writing)) : { result };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const { code, why, facts, prefix } = error;
    return { refusal: { code, why, facts, prefix } };
  }
}

function jsonOf(items: readonly unknown[], { selection, mostBytes }: Writing): Uint8Array {
  let size = 0;
  const texts = items.map((item) => {
    const text = JSON.stringify(selected(item, selection));
    if ((size += text.length) <= mostBytes) return text;
    throw new ApiError('QUERY_TOO_COMPLEX', 'The answer is too large. Ask for less at once.');
  });
  return new TextEncoder().encode(`[${texts.join()}]`);
}

function selected(value: unknown, selection: Selection | null): unknown {
  if (!selection || value === null || value === undefined) return value ?? null;
  if (Array.isArray(value)) return value.map((item) => selected(item, selection));
  return Object.fromEntries(
    selection.map((it) => [
      it.key,
      'typeName' in it ? it.typeName : selected((value as Fields)[it.field], it.within),
    ]),
  );
}
