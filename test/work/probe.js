// A preload that answers each message with what the process has done since the last.
import { Socket } from 'node:net';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import pg from 'pg';

const collections = new GCProfiler();
let [heapBefore, statements, writes] = [0, 0, 0];

function watch(prototype, method, see) {
  const original = prototype[method];
  prototype[method] = function (...args) {
    see(this, ...args);
    return original.apply(this, args);
  };
}

// News for other instances is sent by the clock, so there is more of it on a slower machine.
watch(pg.Client.prototype, 'query', (_client, { name }) => name === 'notify' || statements++);
// Only a socket that a caller opened has a `server`.
for (const method of ['_write', '_writev'])
  watch(Socket.prototype, method, ({ server }) => server && writes++);

process.on('message', () => {
  let bytes = getHeapStatistics().used_heap_size - heapBefore;
  for (const { beforeGC, afterGC } of collections.stop()?.statistics ?? [])
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  process.send({ bytes, statements, writes });

  collections.start();
  [heapBefore, statements, writes] = [getHeapStatistics().used_heap_size, 0, 0];
});
// A service that fails to start must still exit.
process.channel?.unref();
