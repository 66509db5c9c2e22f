import { hash, subtle } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Metrics } from '../observability/metrics.js';
import { languageOfAnswer } from '../words/negotiation.js';
import { securityHeadersOf } from './security-headers.js';

/** Hashing more would hold the request thread, so it is left to Node's own threads. */
const MOST_BYTES_HASHED_AT_ONCE = 256 * 1024;

export function addHooks(fastify: FastifyInstance, metrics: Metrics): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const isGraphql = isRead && request.routeOptions.url === '/graphql';
    const isApi = !isRead || (isGraphql ? !isVisit(request) : isRest(request) || request.is404);
    reply.headers(securityHeadersOf(isApi ? 'api' : 'page', request.protocol));
    reply.header('x-request-id', request.id);
    if (isApi) reply.header('cache-control', 'private, no-store');
    if (isGraphql) varyOn(reply, 'Accept, Authorization, Act-As');
    if (isApi) varyOn(reply, 'Accept-Language');
    done();
  });
  fastify.addHook('onSend', (request, reply, payload, done) => {
    // A problem has said its own, which may be English whatever was asked for.
    if (reply.statusCode < 400 && isRest(request))
      reply.header('content-language', languageOfAnswer(request));
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const isTagged = isRead && reply.statusCode === 200 && isRest(request);
    const isWhole = typeof payload === 'string' || Buffer.isBuffer(payload);
    if (!isTagged || !isWhole) return done(null, payload);
    const send = (digest: Buffer): void => done(null, tagged(request, reply, payload, digest));
    if (typeof payload === 'string' || payload.length <= MOST_BYTES_HASHED_AT_ONCE)
      return send(hash('sha256', payload, 'buffer'));
    subtle.digest('SHA-256', payload).then((digest) => send(Buffer.from(digest)), done);
  });
  fastify.addHook('onResponse', (request, reply, done) => {
    // The route's pattern, never the URL: that may hold a ticket, or an invite or watch code.
    const route = request.routeOptions.url ?? 'unknown';
    const { method } = request;
    const { statusCode: status, elapsedTime: ms } = reply;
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
  const before = reply.getHeader('vary');
  return reply.header('vary', before ? `${String(before)}, ${headers}` : headers);
}

/** The tag is a hash of the answer itself, so it covers the view and can give no secret away. */
function tagged(
  request: FastifyRequest,
  reply: FastifyReply,
  body: string | Buffer,
  digest: Buffer,
): string | Buffer | null {
  const etag = `"${digest.toString('base64url').slice(0, 22)}"`;
  varyOn(reply, 'Authorization, Act-As').headers({ etag, 'cache-control': 'private, no-cache' });
  if (!request.headers['if-none-match']?.includes(etag)) return body;
  reply.status(304);
  return null;
}
