import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

const LONGEST_LINE = 64 * 1024 * 1024;

/** The bytes of a file, unzipped if its name ends in `.gz`, or for `-` those of standard input. */
export async function bytesOf(file: string): Promise<AsyncIterable<Buffer>> {
  if (file === '-') return process.stdin;
  const bytes = (await open(file)).createReadStream();
  return /\.gz$/i.test(file) ? unzipped(file, bytes) : bytes;
}

/** The lines of a stream of UTF-8, with any byte-order mark and CRs dropped. */
export async function* linesOf(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of bytes) {
    const lines = decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = rest + (lines[0] ?? '');
    rest = lines.pop() ?? '';
    if (rest.length > LONGEST_LINE) throw new Error('A line is too long for this to be a backup.');
    for (const line of lines) yield line.replace(/\r$/, '');
  }
  if (rest) yield rest.replace(/\r$/, '');
}

async function* unzipped(file: string, bytes: NodeJS.ReadableStream): AsyncGenerator<Buffer> {
  try {
    // An error reaches the reader through the stream that it reads.
    yield* pipeline(bytes, createGunzip(), () => undefined);
  } catch (cause) {
    throw new Error(`${file} is damaged, cut short or not gzipped.`, { cause });
  }
}
