import { createReadStream } from 'node:fs';
import { isJsonObject } from '../platform/json.js';

const LARGEST_BYTES = 256 * 1024 * 1024;
const FETCH_MS = 60_000;

/** The JSON documents in a file, at a URL or on standard input: one, or one on each line. */
export async function documentsIn(source: string): Promise<unknown[]> {
  const bytes = await readAll(await open(source));
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`${nameOf(source)} is not UTF-8 text.`, { cause });
  }
  if (text.trim() === '') throw new Error(`${nameOf(source)} is empty.`);
  try {
    return [JSON.parse(text) as unknown];
  } catch (cause) {
    try {
      return text
        .trim()
        .split(/\s*\n\s*/)
        .map((line): unknown => JSON.parse(line));
    } catch {
      throw new Error(`${nameOf(source)} is not valid JSON: ${(cause as Error).message}`, {
        cause,
      });
    }
  }
}

function isUrl(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

/** A URL's query may hold a watch code, so it is not repeated. */
function nameOf(source: string): string {
  return source === '-' ? 'The input' : isUrl(source) ? source.replace(/\?.*/s, '') : source;
}

async function open(source: string): Promise<AsyncIterable<Uint8Array>> {
  if (source === '-') return process.stdin;
  if (!isUrl(source)) return createReadStream(source);

  const url = new URL(source);
  url.pathname = url.pathname.replace(/(\/v1\/games\/[^/]+)\/?$/, '$1/export');
  const token = process.env.MARBLED_TOKEN;
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(FETCH_MS) }).catch(
    (cause: unknown) => {
      throw new Error(`${nameOf(source)} could not be reached.`, { cause });
    },
  );
  if (response.ok && response.body) return response.body;
  const problem: unknown = await response.json().catch(() => null);
  const detail =
    isJsonObject(problem) && typeof problem.detail === 'string' ? ` ${problem.detail}` : '';
  throw new Error(`${nameOf(source)} answered ${response.status}.${detail}`);
}

async function readAll(stream: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > LARGEST_BYTES)
      throw new Error('That is too large to be a game record.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
