/** Finds the JSON documents in a file, so that a fault in one costs no other. */

/** Far beyond any record that a service takes. */
const LARGEST_BYTES = 64 * 1024 * 1024;
const [LF, CR] = [10, 13];
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/gs;

interface Fault {
  readonly fault: string;
}

/** `line` counts from 1, and is where the document begins. */
export type Document = { readonly line: number } & ({ readonly value: unknown } | Fault);

const TOO_LARGE: Fault = { fault: 'It is too large to be a game record.' };

/** Each on a line, or indented over many; one after another, or in an array. */
export async function* documentsIn(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Document, void> {
  let open: { line: number; text: string; depth: number } | null = null;
  let line = 0;
  for await (const whole of linesIn(chunks)) {
    line++;
    if (typeof whole !== 'string') {
      yield { line, ...whole };
      continue;
    }
    const text = whole.trim();
    // An object cannot begin among another's keys, so that one was cut short.
    if (open?.depth === 1 && text.startsWith('{')) {
      yield* parsed(open.line, open.text);
      open = null;
    }
    if (text === '{') open ??= { line, text: '', depth: 0 };
    if (!open) {
      yield* parsed(line, text);
      continue;
    }
    if (open.text.length <= LARGEST_BYTES) open.text += `${text}\n`;
    if ((open.depth += nestingOf(text)) > 0) continue;
    yield* parsed(open.line, open.text.trim());
    open = null;
  }
  if (open) yield* parsed(open.line, open.text);
}

function nestingOf(text: string): number {
  const outsideStrings = text.replace(STRING, '');
  return outsideStrings.split(/[{[]/).length - outsideStrings.split(/[}\]]/).length;
}

function parsed(line: number, text: string): Document[] {
  if (['', '[', ']'].includes(text)) return [];
  if (text.length > LARGEST_BYTES) return [{ line, ...TOO_LARGE }];
  try {
    const value: unknown = JSON.parse(text.endsWith(',') ? text.slice(0, -1) : text);
    return (Array.isArray(value) ? value : [value]).map((it: unknown) => ({ line, value: it }));
  } catch {
    return [{ line, fault: 'It is not valid JSON.' }];
  }
}

/** Lines end in LF, CR or both. Each is decoded by itself, so that a bad byte spoils only its own. */
async function* linesIn(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string | Fault, void> {
  let line = new Line();
  let last: number | undefined;
  for await (const chunk of chunks) {
    let start = 0;
    for (let at = 0; at < chunk.length; last = chunk[at++]) {
      if (chunk[at] !== LF && chunk[at] !== CR) continue;
      if (chunk[at] === CR || last !== CR) {
        yield line.add(chunk.subarray(start, at)).text();
        line = new Line();
      }
      start = at + 1;
    }
    line.add(chunk.subarray(start));
  }
  yield line.text();
}

class Line {
  private readonly parts: Uint8Array[] = [];
  private size = 0;

  add(bytes: Uint8Array): this {
    if ((this.size += bytes.length) <= LARGEST_BYTES) this.parts.push(new Uint8Array(bytes));
    return this;
  }

  text(): string | Fault {
    if (this.size > LARGEST_BYTES) return TOO_LARGE;
    const decoder = new TextDecoder('utf-8', { fatal: true });
    try {
      const texts = this.parts.map((bytes) => decoder.decode(bytes, { stream: true }));
      return texts.join('') + decoder.decode();
    } catch {
      return { fault: 'It is not UTF-8 text. Unzip it, or save it as UTF-8.' };
    }
  }
}
