import { hash } from 'node:crypto';
import { Caller } from '../support/api.js';

export const sha256 = (text) => hash('sha256', text);
export const persisted = (sha256Hash) => ({ persistedQuery: { version: 1, sha256Hash } });

let addresses = 0;

/** A caller with an address, and so with allowances, of its own. The service must trust loopback. */
export function strangerAt(service) {
  const headers = { 'x-forwarded-for': `192.0.2.${++addresses}` };
  return Object.defineProperty(new Caller(service), 'headers', { value: headers });
}
