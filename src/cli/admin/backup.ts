import { createHash } from 'node:crypto';
import { requireNew, writeTo } from '../output-file.js';
import type { AdminSession } from './session.js';

/** `marbled backup --url`. */
export async function downloadBackup({ client }: AdminSession, file: string): Promise<void> {
  requireNew(file, 'backup');
  await writeTo(file, checked(client.adminBackup()));
  console.error('The backup is whole.');
}

/** A proxy can make a broken answer look finished, which must not first show on the day of a restore. */
async function* checked(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  const digest = createHash('sha256');
  let lastLine = '';
  for await (const piece of pieces) {
    const text = lastLine + piece;
    const start = text.slice(0, -1).lastIndexOf('\n') + 1;
    digest.update(text.slice(0, start));
    lastLine = text.slice(start);
    yield piece;
  }
  if (lastLine !== `${JSON.stringify({ sha256: digest.digest('hex') })}\n`)
    throw new Error('The backup came damaged or cut short.');
}
