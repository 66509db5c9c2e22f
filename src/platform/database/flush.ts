import fs from 'node:fs';
import { codeOf } from './failures.js';

/** How Windows, and some network and virtual file systems, say that a folder cannot be flushed. */
const FOLDER_REFUSALS = ['EPERM', 'EACCES', 'EISDIR', 'EBADF', 'EINVAL', 'ENOTSUP'];

/** Writes an open file or folder through to the disk. */
export function flushDescriptor(descriptor: number): void {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!isRefusal(error) || !fs.fstatSync(descriptor).isDirectory()) throw error;
  }
}

export function flushPath(path: string): void {
  const isFolder = fs.statSync(path).isDirectory();
  let descriptor: number;
  try {
    // Windows cannot flush a file that is open only for reading.
    descriptor = fs.openSync(path, isFolder ? 'r' : 'r+');
  } catch (error) {
    if (isFolder && isRefusal(error)) return;
    throw error;
  }
  try {
    flushDescriptor(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function isRefusal(error: unknown): boolean {
  return FOLDER_REFUSALS.includes(codeOf(error));
}
