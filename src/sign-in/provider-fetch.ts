import { isSecureUrl } from '../lib/secure-url.js';
import { withinTime } from '../platform/time-limit.js';

const TIME_LIMIT_MS = 5000;
const LARGEST_ANSWER = 1024 * 1024;

/** A provider that is reached by HTTPS cannot send us to a plain port of this machine. */
export function requireFitUrl(issuer: string, url = ''): URL {
  const fit = isSecureUrl(url) && new URL(url);
  if (fit && ['https:', new URL(issuer).protocol].includes(fit.protocol)) return fit;
  throw new Error(`"${url}" is not an HTTPS URL`);
}

/** Fetches a provider's whole answer, within a time and a size. It follows no redirect. */
export async function fetchFrom(
  issuer: string,
  url = '',
  init: RequestInit = {},
): Promise<Response> {
  const abort = new AbortController();
  const read = async (): Promise<Response> => {
    const options = { ...init, redirect: 'manual', signal: abort.signal } as const;
    const answer = await fetch(requireFitUrl(issuer, url), options);
    if (answer.status >= 500) throw new Error(`${url} answered ${answer.status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (answer.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > LARGEST_ANSWER) throw new Error(`${url} answered too much`);
      chunks.push(chunk);
    }
    return new Response(size > 0 ? Buffer.concat(chunks) : null, answer);
  };
  const late = (): Error => new Error(`${url} did not answer in ${TIME_LIMIT_MS / 1000} s`);
  return withinTime(TIME_LIMIT_MS, read, late).finally(() => abort.abort());
}
