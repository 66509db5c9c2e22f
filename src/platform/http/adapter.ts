import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import {
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
} from 'fastify';
import type { Config } from '../config.js';
import { ApiError, invalidInput } from '../errors.js';
import { decodeText } from '../text.js';
import { sendProblem } from './problem.filter.js';

/** Game records are far larger than any other body. */
const IMPORT_ROUTES = ['/v1/games/import', '/graphql'];

export function createAdapter(config: Config): FastifyAdapter {
  const adapter = new FastifyAdapter({
    logger: { level: config.logLevel, stream: process.stderr },
    // Fastify's own lines hold the URL, and so tickets and codes. See `hooks.ts`.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestIdOf,
    trustProxy: config.trustProxy ?? false,
    bodyLimit: config.maxBodyBytes,
    requestTimeout: 60_000,
    return503OnClosing: false,
    forceCloseConnections: true,
    frameworkErrors: (_error: Error, _request: FastifyRequest, reply: FastifyReply) =>
      sendProblem(reply, invalidInput('path', 'is malformed or too long.')),
  });
  const fastify = adapter.getInstance<FastifyInstance>();
  fastify.addHook('onRoute', (route) => {
    if (IMPORT_ROUTES.includes(route.url)) route.bodyLimit = config.maxImportBytes;
  });
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser(
    'application/json',
    { parseAs: 'buffer' },
    (request, bytes, done) => {
      try {
        done(null, parseBody(request, bytes as Buffer, config));
      } catch (error) {
        done(error as Error);
      }
    },
  );
  // Many clients label even an empty body, and some label it as a form.
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => {
    const refusal = new ApiError('UNSUPPORTED_MEDIA_TYPE', 'Send the body as application/json.');
    done(bytes.length > 0 ? refusal : null);
  });
  return adapter;
}

function parseBody(request: FastifyRequest, bytes: Buffer, { maxBodyBytes }: Config): unknown {
  if (bytes.length === 0) return undefined;
  if (bytes.length > maxBodyBytes && !mayBeImport(request, bytes)) {
    throw new ApiError('PAYLOAD_TOO_LARGE', `The body is larger than ${maxBodyBytes} bytes.`);
  }
  try {
    return JSON.parse(decodeText(bytes));
  } catch (error) {
    // The parser's message quotes the body, which may hold a password.
    const place = / at position \d+/.exec((error as Error).message)?.[0] ?? '';
    throw invalidInput('body', `is not valid JSON${place}.`);
  }
}

function mayBeImport(request: FastifyRequest, bytes: Buffer): boolean {
  return request.routeOptions.url !== '/graphql' || bytes.includes('importGame');
}

/** Keeps a proxy's id for the request, so that its log and ours can be matched. */
function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
}
