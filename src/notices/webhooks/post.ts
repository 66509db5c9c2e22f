import http from 'node:http';
import https from 'node:https';
import { guardedLookup, namesRefusedAddress, RefusedDestination } from './destinations.js';

const TIMEOUT_SECONDS = 15;
const LONGEST_PAUSE_MS = 6 * 60 * 60_000;

class NoAnswer extends Error {
  constructor() {
    super(`No answer came within ${TIMEOUT_SECONDS} seconds.`);
  }
}

export interface Answer {
  readonly status: number;
  readonly retryAfter: string | undefined;
}

export interface Post {
  readonly url: string;
  readonly headers: http.OutgoingHttpHeaders;
  readonly body: string | Buffer;
}

/** Posts to a URL that a user gave. It follows no redirect and reads no body. */
export function guardedPost(
  { url, headers, body }: Post,
  allowPrivate: boolean,
  signal: AbortSignal,
): Promise<Answer> {
  const target = new URL(url);
  // A socket does not look up a host that is already an address.
  if (namesRefusedAddress(target, allowPrivate)) return Promise.reject(new RefusedDestination());
  const options = {
    method: 'POST',
    agent: false,
    lookup: guardedLookup(allowPrivate),
    signal,
    headers: { 'user-agent': 'Marbled', ...headers },
  };
  return new Promise((resolve, reject) => {
    const request = (target.protocol === 'https:' ? https : http).request(
      target,
      options,
      (answer) => {
        resolve({ status: answer.statusCode ?? 0, retryAfter: answer.headers['retry-after'] });
        answer.destroy();
      },
    );
    const timer = setTimeout(() => request.destroy(new NoAnswer()), TIMEOUT_SECONDS * 1000);
    request.on('error', reject).on('close', () => {
      clearTimeout(timer);
      reject(new Error('Closed with no answer'));
    });
    request.end(body);
  });
}

/** Until when `Retry-After` asks to be left alone. It is seconds or a date, and anything else asks nothing. */
export function pauseAskedBy({ retryAfter = '' }: Answer, now: number): Date | null {
  const until = /^\d+$/.test(retryAfter) ? now + 1000 * Number(retryAfter) : Date.parse(retryAfter);
  return until > now ? new Date(Math.min(until, now + LONGEST_PAUSE_MS)) : null;
}

/** What the hook's owner is told. An error's own message may name addresses of our network. */
export function describeFailure(error: unknown): string {
  if (error instanceof RefusedDestination || error instanceof NoAnswer) return error.message;
  const { code } = error as NodeJS.ErrnoException;
  return `The connection failed${code ? ` (${code})` : ''}.`;
}
