import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { type Call, insertsOf } from '../api/call.js';
import { DeferredList } from '../workers/deferred-list.js';
import type { Workers } from '../workers/workers.js';

/** Sends an answer that has deferred lists as a stream. */
export function sendDeferredLists(fastify: FastifyInstance, workers: Workers): void {
  fastify.addHook('preSerialization', (request, reply, payload, done) => {
    reply.serializer((answer: unknown) => insertsOf(request).stringify(answer));
    done(null, payload);
  });
  fastify.addHook('onSend', (request, _reply, payload, done) => {
    const isWhole = typeof payload === 'string' || Buffer.isBuffer(payload);
    if (!isWhole || (request as Call).inserts?.isEmpty !== false) return done(null, payload);
    done(null, Readable.from(bytesOf(payload.toString(), request, workers), { objectMode: false }));
  });
}

/** JSON with its lists put in. Each is made only once the reader has taken what comes before it. */
export async function* bytesOf(
  json: string,
  call: Call,
  workers: Workers,
): AsyncGenerator<Uint8Array, void> {
  const payer = call.visitor ?? { playerId: null, address: call.ip };
  for (const piece of insertsOf(call).piecesOf(json))
    yield piece instanceof DeferredList ? await workers.write(piece, payer) : piece;
}
