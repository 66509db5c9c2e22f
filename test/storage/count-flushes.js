// Preloaded into a service, this adds a byte to a file each time that its write-ahead log is flushed.
import fs from 'node:fs';

const { openSync, fsyncSync } = fs;
const paths = new Map();

fs.openSync = (path, ...rest) => {
  const descriptor = openSync(path, ...rest);
  paths.set(descriptor, String(path));
  return descriptor;
};

fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  if (paths.get(descriptor)?.includes('pg_wal')) fs.appendFileSync(process.env.TEST_COUNTER, '.');
};
