import { ConnectionError, type ImportProgress, MarbledClient } from '../client/index.js';
import { plainText } from '../histories/pictures/drawing/plain-text.js';
import { bytesOf } from './lines.js';
import { StatusLine } from './status-line.js';

/** Sends each record in a file to a service. The exit code is 1 if any fails. */
export async function importFrom(file: string, url: string): Promise<void> {
  // Not a flag, which every user of the machine could read in the list of processes.
  const token = process.env.MARBLED_TOKEN?.trim();
  if (!token) throw new Error('Set MARBLED_TOKEN to a player’s token or an application’s key.');
  if (!/^[!-~]+$/.test(token)) throw new Error('MARBLED_TOKEN holds what no token does.');
  if (!/^https?:\/\/[^/]/i.test(url))
    throw new Error('--url must be an http or https URL, such as http://127.0.0.1:3000.');
  if (file === '-' && process.stdin.isTTY) throw new Error('Name a file, or pipe records in.');
  const input = await bytesOf(file);
  const client = new MarbledClient({ baseUrl: url.replace(/\/v1\/?$/, ''), token });

  const status = new StatusLine();
  let last: ImportProgress | undefined;
  const onProgress = (progress: ImportProgress): void => {
    const { line, failure } = (last = progress);
    if (failure)
      status.print(`Line ${line} failed (${plainText(`${failure.code}): ${failure.message}`)}`);
    status.update(`${countsOf(progress)}, at line ${line}`);
  };
  try {
    await client.importGames(input, { onProgress });
  } catch (cause) {
    if (last) status.print(`${countsOf(last)}. It stopped after line ${last.line}.`);
    if (!(cause instanceof ConnectionError)) throw cause;
    throw new Error(`${cause.message} Is it running at ${url}?`, { cause });
  }
  if (!last) throw new Error(`${file === '-' ? 'The input' : file} holds no record.`);
  status.print(`${countsOf(last)}.`);
  if (last.failed > 0) process.exitCode = 1;
}

function countsOf({ imported, failed }: ImportProgress): string {
  const games = `${imported.toLocaleString('en')} ${imported === 1 ? 'game' : 'games'}`;
  return `Imported ${games}${failed > 0 ? `; ${failed.toLocaleString('en')} failed` : ''}`;
}
