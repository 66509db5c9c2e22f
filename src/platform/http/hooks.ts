import { hash } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Metrics } from '../observability/metrics.js';

const SECURITY_HEADERS = {
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'x-frame-options': 'DENY',
};

/** An answer of the API, an SVG included, may load and run nothing. */
const API_HEADERS = {
  ...SECURITY_HEADERS,
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'cache-control': 'private, no-store',
};

/** The pages may load only what this service serves. */
const PAGE_HEADERS = {
  ...SECURITY_HEADERS,
  'content-security-policy': [
    "default-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
};

export function addHooks(fastify: FastifyInstance, metrics: Metrics): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const isGraphql = isRead && request.routeOptions.url === '/graphql';
    const isApi = !isRead || (isGraphql ? !isVisit(request) : isRest(request) || request.is404);
    reply.headers(isApi ? API_HEADERS : PAGE_HEADERS).header('x-request-id', request.id);
    if (isGraphql) varyOn(reply, 'Accept, Authorization');
    if (request.protocol === 'https') reply.header('strict-transport-security', 'max-age=15552000');
    done();
  });
  fastify.addHook('onSend', (request, reply, payload, done) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const isTagged = isRead && reply.statusCode === 200 && isRest(request);
    done(null, isTagged && typeof payload === 'string' ? tagged(request, reply, payload) : payload);
  });
  fastify.addHook('onResponse', (request, reply, done) => {
    // The route's pattern, never the URL: that may hold a ticket, or an invite or watch code.
    const route = request.routeOptions.url ?? 'unknown';
    const [{ method }, { statusCode: status, elapsedTime: ms }] = [request, reply];
    if (!route.endsWith('/stream')) metrics.requests.observe({ method, route, status }, ms / 1000);
    const level = route === '/health' || route === '/metrics' ? 'debug' : 'info';
    request.log[level]({ method, route, status, ms: Math.round(ms) }, 'request');
    done();
  });
}

/** Whether a person has opened the address in a browser. */
export function isVisit({ method, headers }: FastifyRequest): boolean {
  return method === 'GET' && (headers.accept?.includes('text/html') ?? false);
}

/** Goes by the route, since a URL can spell it in other ways. */
function isRest({ routeOptions }: FastifyRequest): boolean {
  return routeOptions.url?.startsWith('/v1/') ?? false;
}

function varyOn(reply: FastifyReply, headers: string): FastifyReply {
  return reply.header('vary', [reply.getHeader('vary') ?? [], headers].flat().join(', '));
}

/** The tag is a hash of the answer itself, so it covers the view and can give no secret away. */
function tagged(request: FastifyRequest, reply: FastifyReply, body: string): string | null {
  const etag = `"${hash('sha256', body, 'base64url').slice(0, 22)}"`;
  varyOn(reply, 'Authorization').headers({ etag, 'cache-control': 'private, no-cache' });
  if (!request.headers['if-none-match']?.includes(etag)) return body;
  reply.status(304);
  return null;
}
