import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import {
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
} from 'fastify';
import type { DestinationStream } from 'pino';
import type { Config } from '../config.js';
import { invalidInput } from '../errors.js';
import { readBodies } from './bodies.js';
import { IncomingRequest } from './incoming-request.js';
import { sendProblem } from './problem.filter.js';
import { withoutTrailingSlash } from './trailing-slash.js';

/** Frees the answer of a client that has stopped reading. A stream's heartbeat is far more frequent. */
const INACTIVITY_MS = 120_000;

export function createAdapter(config: Config, logStream: DestinationStream): FastifyAdapter {
  const adapter = new FastifyAdapter({
    logger: { level: config.logLevel, stream: logStream },
    // Fastify's own lines hold the URL, and so tickets and codes. See `hooks.ts`.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestIdOf,
    trustProxy: config.trustProxy ?? false,
    bodyLimit: config.maxBodyBytes,
    requestTimeout: 60_000,
    connectionTimeout: INACTIVITY_MS,
    http: { IncomingMessage: IncomingRequest },
    rewriteUrl: withoutTrailingSlash,
    return503OnClosing: false,
    forceCloseConnections: true,
    // Fastify would otherwise load its own compilers and Ajv, for which no route has a use.
    schemaController: {
      compilersFactory: { buildValidator: () => refuseSchema, buildSerializer: () => refuseSchema },
    },
    frameworkErrors: (_error: Error, _request: FastifyRequest, reply: FastifyReply) =>
      sendProblem(reply, invalidInput('path', 'is malformed or too long.')),
  });
  readBodies(adapter.getInstance<FastifyInstance>(), config);
  return adapter;
}

function refuseSchema(): never {
  throw new Error('A route takes no Fastify schema. Declare its fields with @In and @Out.');
}

/** Keeps a proxy's id for the request, so that its log and ours can be matched. */
function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
}
