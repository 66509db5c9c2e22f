import type { FastifyInstance } from 'fastify';

/**
 * Starts together the requests that came in one turn of the event loop. They then take each step
 * side by side, while its code is still in the processor's caches.
 */
export function runInLockstep(fastify: FastifyInstance): void {
  const waiting: (() => void)[] = [];
  const start = (): void => {
    for (const proceed of waiting.splice(0)) proceed();
  };
  fastify.addHook('preHandler', (_request, _reply, proceed) => {
    if (waiting.push(proceed) === 1) setImmediate(start);
  });
}
