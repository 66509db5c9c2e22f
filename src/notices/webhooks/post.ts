import http from 'node:http';
import https from 'node:https';
import { Webhook } from 'standardwebhooks';
import { guardedLookup, namesRefusedAddress, RefusedDestination } from './destinations.js';

export const TIMEOUT_SECONDS = 10;

export interface SignedPost {
  readonly url: string;
  readonly secret: string;
  readonly id: string;
  readonly body: string;
}

/** Sends a signed notice and gives the answer's status. It follows no redirect and reads no body. */
export function post(
  { url, secret, id, body }: SignedPost,
  allowPrivate: boolean,
): Promise<number> {
  const target = new URL(url);
  // A socket does not look up a host that is already an address.
  if (namesRefusedAddress(target, allowPrivate)) return Promise.reject(new RefusedDestination());
  const now = new Date();
  const options = {
    method: 'POST',
    agent: false,
    lookup: guardedLookup(allowPrivate),
    signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
    headers: {
      'content-type': 'application/json',
      'user-agent': 'Marbled',
      'webhook-id': id,
      'webhook-timestamp': Math.floor(now.getTime() / 1000),
      'webhook-signature': new Webhook(secret).sign(id, now, body),
    },
  };
  return new Promise((resolve, reject) => {
    const request = (target.protocol === 'https:' ? https : http).request(
      target,
      options,
      (answer) => {
        resolve(answer.statusCode ?? 0);
        answer.destroy();
      },
    );
    request.on('error', reject).on('close', () => reject(new Error('No answer')));
    request.end(body);
  });
}

/** What the hook's owner is told. An error's own message may name addresses of our network. */
export function describeFailure(error: unknown): string {
  if (error instanceof RefusedDestination) return error.message;
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ABORT_ERR') return `No answer came within ${TIMEOUT_SECONDS} seconds.`;
  return `The connection failed${code ? ` (${code})` : ''}.`;
}
