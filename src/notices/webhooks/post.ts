import http from 'node:http';
import https from 'node:https';
import { Webhook } from 'standardwebhooks';
import { guardedLookup, namesRefusedAddress, RefusedDestination } from './destinations.js';

export const TIMEOUT_SECONDS = 15;

export interface SignedPost {
  readonly url: string;
  /** Each signs it, so that a receiver that knows any of them can verify it. */
  readonly secrets: readonly string[];
  readonly id: string;
  readonly body: string;
}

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

/** Sends a signed notice. */
export function post(
  { url, secrets, id, body }: SignedPost,
  allowPrivate: boolean,
  signal: AbortSignal,
): Promise<Answer> {
  const now = new Date();
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': Math.floor(now.getTime() / 1000),
    'webhook-signature': secrets.map((secret) => new Webhook(secret).sign(id, now, body)).join(' '),
  };
  return guardedPost({ url, headers, body }, allowPrivate, signal);
}

/** Posts to a URL that a user gave. It follows no redirect and reads no body. */
export function guardedPost(
  { url, headers, body }: Post,
  allowPrivate: boolean,
  signal?: AbortSignal,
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

/** What the hook's owner is told. An error's own message may name addresses of our network. */
export function describeFailure(error: unknown): string {
  if (error instanceof RefusedDestination || error instanceof NoAnswer) return error.message;
  const { code } = error as NodeJS.ErrnoException;
  return `The connection failed${code ? ` (${code})` : ''}.`;
}
