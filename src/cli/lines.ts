import { Readable, pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

const LONGEST_LINE = 64 * 1024 * 1024;

/** The lines of a stream of UTF-8, gzipped or not, with any byte-order mark and CRs dropped. */
export async function* linesOf(stream: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of await unzipped(stream)) {
    const lines = decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = rest + (lines[0] ?? '');
    rest = lines.pop() ?? '';
    if (rest.length > LONGEST_LINE) throw new Error('A line is too long for this to be a backup.');
    for (const line of lines) yield line.replace(/\r$/, '');
  }
  if (rest) yield rest.replace(/\r$/, '');
}

async function unzipped(stream: AsyncIterable<Buffer>): Promise<AsyncIterable<Buffer>> {
  const chunks = stream[Symbol.asyncIterator]();
  const first = await chunks.next();
  async function* whole(): AsyncGenerator<Buffer> {
    for (let next = first; !next.done; next = await chunks.next()) yield next.value;
  }
  if (first.done || first.value[0] !== 0x1f) return whole();
  // An error reaches the reader through the stream that it reads.
  return pipeline(Readable.from(whole()), createGunzip(), () => undefined);
}
