// A preload that answers each message from the benchmark with the memory in use after collection.
process.on('message', () => {
  globalThis.gc();
  globalThis.gc();
  process.send(process.memoryUsage());
});
// A command must still exit when its work is done.
process.channel?.unref();
