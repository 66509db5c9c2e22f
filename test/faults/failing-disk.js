// A preload that fails this process's disk, in the way that the file at TEST_DISK names just then.
import fs from 'node:fs';

const { openSync, writeSync, fsyncSync, fstatSync, existsSync, readFileSync } = fs;
const paths = new Map();

function isFailing(way) {
  const { TEST_DISK } = process.env;
  return existsSync(TEST_DISK) && readFileSync(TEST_DISK, 'utf8') === way;
}

function fail(code, meaning, syscall) {
  throw Object.assign(new Error(`${code}: ${meaning}, ${syscall}`), { code, syscall });
}

fs.openSync = (path, ...rest) => {
  const descriptor = openSync(path, ...rest);
  paths.set(descriptor, String(path));
  return descriptor;
};

fs.writeSync = (descriptor, buffer, offset, length, position) => {
  if (paths.get(descriptor)?.includes('pglite')) {
    // A full disk still lets a file be written over, except where every write is a copy.
    const grows = (position ?? Infinity) + length > fstatSync(descriptor).size;
    if (isFailing('full for every write') || (grows && isFailing('full')))
      fail('ENOSPC', 'no space left on device', 'write');
  }
  return writeSync(descriptor, buffer, offset, length, position);
};

fs.fsyncSync = (descriptor) => {
  if (isFailing('fsync')) fail('EIO', 'i/o error', 'fsync');
  if (isFailing('windows') && fstatSync(descriptor).isDirectory())
    fail('EPERM', 'operation not permitted', 'fsync');
  fsyncSync(descriptor);
};
