import type { FastifyInstance } from 'fastify';
import type { Call } from '../api/call.js';
import type { StrayRequests } from '../stray-requests.js';
import { prepareProblem } from './problem.filter.js';

/** What the router, the body's parser and Apollo refuse with. The guard uses none of them. */
const STRAY_STATUSES = new Set([400, 404, 405, 406, 413, 415]);

/** Charges for each request that was refused before it came to the guard. */
export function limitStrays(fastify: FastifyInstance, strays: StrayRequests): void {
  fastify.addHook('onSend', (request, reply, payload, done) => {
    if (!STRAY_STATUSES.has(reply.statusCode) || (request as Call).visitor) return done();
    strays
      .charge(request.ip)
      .then((refusal) => done(null, refusal ? prepareProblem(reply, refusal) : payload), done);
  });
}
