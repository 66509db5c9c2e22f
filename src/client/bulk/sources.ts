/** Whatever holds records, as bytes of UTF-8 that are read no faster than they are used. */
import type { GameRecord } from '../types.js';

type Part = string | Uint8Array | GameRecord;

/** A file's text or bytes, whole or as a stream; or records themselves, one or many. */
export type RecordSource =
  Part | ArrayBuffer | Blob | ReadableStream<Uint8Array> | Iterable<Part> | AsyncIterable<Part>;

export async function* bytesOf(source: RecordSource): AsyncGenerator<Uint8Array, void> {
  const encoder = new TextEncoder();
  for await (const part of partsOf(source)) {
    if (ArrayBuffer.isView(part)) yield part;
    else yield encoder.encode(typeof part === 'string' ? part : `${JSON.stringify(part)}\n`);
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
