import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';

const SLASHED = /^(\/v1\/[^?]*[^/?]|\/graphql)\/(\?.*)?$/;

/**
 * Drops a slash from the end of an API path. Fastify's `ignoreTrailingSlash` would also open
 * `/metrics/` past a proxy that hides `/metrics`.
 */
export function withoutTrailingSlash(
  this: FastifyInstance,
  { method, url = '/' }: IncomingMessage,
): string {
  const [, path, query = ''] = SLASHED.exec(url) ?? [];
  if (!path) return url;
  // Here the slash may be all that is left of an empty id, and must not come to mean "all of them".
  const lacksId = method === 'DELETE' && this.findRoute({ method, url: `${path}/id` }) !== null;
  return lacksId ? url : path + query;
}
