import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { unavailable } from '../errors.js';
import { message } from '../words/message.js';
import { sendProblem } from './problem.filter.js';

const PATIENCE_MS = 10_000;

/** Gives the function that turns new requests away and waits for those under way, but streams. */
export function drainable(fastify: FastifyInstance): () => Promise<void> {
  let underWay = 0;
  let isDraining = false;
  const finished = (): void => void underWay--;

  fastify.addHook('onRequest', (request, reply, done) => {
    if (isDraining) {
      return sendProblem(
        reply.header('connection', 'close'),
        unavailable(message('error.stopping')),
      );
    }
    if (!request.routeOptions.url?.endsWith('/stream')) {
      underWay++;
      reply.raw.once('close', finished);
    }
    done();
  });
  return async () => {
    isDraining = true;
    for (let waited = 0; underWay > 0 && waited < PATIENCE_MS; waited += 20) await sleep(20);
  };
}
