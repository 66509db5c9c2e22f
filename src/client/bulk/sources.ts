/** Whatever holds records, as bytes of UTF-8 that are read no faster than they are used. */
import type { GameRecord } from '../types.js';

type Part = string | Uint8Array | GameRecord;

/** A file's text or bytes, whole or as a stream; or records themselves, one or many. */
export type RecordSource =
  Part | ArrayBuffer | Blob | ReadableStream<Uint8Array> | Iterable<Part> | AsyncIterable<Part>;

type Chunks = AsyncGenerator<Uint8Array<ArrayBuffer>, void>;

const CHUNK_BYTES = 16 * 1024;
const GZIP = 0x1f;
/** By the first byte of their byte-order marks, with which no UTF-8 begins. */
const WIDE_ENCODINGS: Partial<Record<number, string>> = { 0xff: 'utf-16le', 0xfe: 'utf-16be' };

export async function* utf8Of(source: RecordSource): Chunks {
  let [first, chunks] = await peeked(chunksOf(source));
  if (first === GZIP) [first, chunks] = await peeked(unzipped(chunks));
  const encoding = WIDE_ENCODINGS[first];
  if (!encoding) return yield* chunks;
  const [decoder, encoder] = [new TextDecoder(encoding), new TextEncoder()];
  for await (const chunk of chunks) yield encoder.encode(decoder.decode(chunk, { stream: true }));
}

async function* chunksOf(source: RecordSource): Chunks {
  const encoder = new TextEncoder();
  for await (const part of partsOf(source)) {
    const bytes = ArrayBuffer.isView(part)
      ? part
      : encoder.encode(typeof part === 'string' ? part : `${JSON.stringify(part)}\n`);
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
      yield new Uint8Array(bytes.subarray(at, at + CHUNK_BYTES));
  }
}

function partsOf(source: RecordSource): Iterable<Part> | AsyncIterable<Part> {
  if (typeof source === 'string' || ArrayBuffer.isView(source)) return [source];
  if ('byteLength' in source) return [new Uint8Array(source)];
  if ('getReader' in source) return read(source);
  if ('arrayBuffer' in source) return read(source.stream() as ReadableStream<Uint8Array>);
  return Symbol.iterator in source || Symbol.asyncIterator in source ? source : [source];
}

/** Not every browser can iterate a stream. */
async function* read(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array, void> {
  const reader = stream.getReader();
  try {
    for (let it = await reader.read(); !it.done; it = await reader.read()) yield it.value;
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

/** The first byte, and all of the chunks. */
async function peeked(chunks: Chunks): Promise<[number, Chunks]> {
  const first = await chunks.next();
  async function* whole(): Chunks {
    try {
      if (!first.done) yield first.value;
      yield* chunks;
    } finally {
      await chunks.return();
    }
  }
  return [first.value?.[0] ?? 0, whole()];
}

/** Node 20 would buffer a whole file that is piped in, so a chunk is written only when a read waits. */
async function* unzipped(chunks: Chunks): Chunks {
  const { readable, writable } = new DecompressionStream('gzip');
  const reader = (readable as ReadableStream<Uint8Array<ArrayBuffer>>).getReader();
  const writer = writable.getWriter();
  const feed = async (): Promise<'more' | 'all'> => {
    const { done, value } = await chunks.next();
    // A fault in the bytes also fails the read, which is where it is handled.
    await (done ? writer.close() : writer.write(value)).catch(() => undefined);
    return done ? 'all' : 'more';
  };
  let feeding: Promise<'more' | 'all'> | null = feed();
  try {
    for (;;) {
      const reading = reader.read();
      // The read is first in the race, so it wins if it is ready.
      const outcome = (): Promise<Awaited<typeof reading> | 'more' | 'all'> =>
        Promise.race([reading, feeding ?? reading]);
      let next = await outcome();
      for (; typeof next === 'string'; next = await outcome())
        feeding = next === 'more' ? feed() : null;
      if (next.done) return;
      yield next.value;
    }
  } catch (cause) {
    throw new Error('The gzipped input is damaged, cut short or unreadable.', { cause });
  } finally {
    await chunks.return();
  }
}
