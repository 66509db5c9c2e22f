/** `Prefer: return=minimal`, of RFC 7240. */
import type { FastifyReply } from 'fastify';

/** One item of the header's list. A comma between quotes does not end it. */
const PREFERENCE = /(?:[^,"]|"(?:[^"\\]|\\.)*"?)+/g;
const RETURN = /^\s*return\s*(?:[=;]|$)/i;
const MINIMAL = /^\s*return\s*=\s*("?)minimal\1\s*(?:;|$)/i;

/** Only the first `return` counts. What cannot be read is passed over, since a preference is never an error. */
export function prefersMinimal(header: string | string[] = ''): boolean {
  const preferences = String(header).match(PREFERENCE);
  return MINIMAL.test(preferences?.find((it) => RETURN.test(it)) ?? '');
}

export function sendMinimal(reply: FastifyReply, answer: object): void {
  void reply.header('preference-applied', 'return=minimal').send(answer);
}
