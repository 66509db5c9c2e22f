import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';

export function requireNew(file: string, what: string): void {
  if (file === '-' && process.stdout.isTTY) throw new Error(`Name a file, or pipe the ${what}.`);
  if (file !== '-' && existsSync(file))
    throw new Error(`${file} exists already. Choose another name.`);
}

export async function writeTo(file: string, lines: AsyncIterable<string>): Promise<void> {
  if (file === '-') return pipeline(lines, process.stdout, { end: false });
  // It holds the secrets of private games, and gets its name only once it is whole.
  const draft = `${file}.partial`;
  const output = createWriteStream(draft, { mode: 0o600, flush: true });
  try {
    await (file.endsWith('.gz') ? pipeline(lines, createGzip(), output) : pipeline(lines, output));
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
