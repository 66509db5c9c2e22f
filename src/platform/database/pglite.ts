import fs from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import { reasonOf } from './failures.js';
import { flushDescriptor } from './flush.js';

/** Where PGlite mounts the data folder in its own file system. */
const MOUNT_POINT = '/pglite/data';
/** The status with which Postgres leaves its loop after an error that it recovers from. */
const ORDINARY_ERROR = 100;
/** `ENOSPC` as PGlite's file system numbers it, in errors that have no message. */
const NO_SPACE = 51;
/** Postgres's last words. Its other lines may quote a statement's values. */
const FATAL_LINE = /^(?:PANIC|FATAL): +(.*)/;
/** All of it is resident from the start. What does not fit comes from the system's cache of files. */
const SHARED_BUFFERS = '16MB';
/**
 * V8 would compile Postgres a second time, to optimise it. That takes seconds at every start and
 * up to 70 MB that are never given back, to save about a tenth of a move's time.
 */
const COMPILE_ONCE = '--no-wasm-dynamic-tiering --no-wasm-tier-up';

/** These are PGlite's internals, so tests hold it to each of them. */
interface Internals {
  readonly FS: { lookupPath(path: string, options: object): { node: { stream_ops: object } } };
  _PostgresMainLoopOnce: () => void;
}

interface HostStream {
  readonly nfd?: number;
}

/** Starts PGlite so that it flushes its commits, and ends the process if it cannot go on. */
export async function startPglite(dataDir: string): Promise<PGlite> {
  setFlagsFromString(COMPILE_ONCE);
  const startParams = [
    ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
    ...['-c', 'wal_sync_method=fsync', '-c', 'log_line_prefix='],
    ...['-c', `shared_buffers=${SHARED_BUFFERS}`],
  ];
  let lastWords: string | undefined;
  const onStderr = (line: string): boolean => {
    lastWords = FATAL_LINE.exec(line)?.[1] ?? lastWords;
    return false;
  };
  const database = await PGlite.create({ dataDir, startParams, onStderr }).catch(
    (cause: unknown) => {
      const isFull = (cause as { errno?: unknown }).errno === NO_SPACE;
      const reason = lastWords ?? (isFull ? 'No space left on device' : reasonOf(cause));
      throw new Error(`The embedded database in ${dataDir} did not start: ${reason}`, { cause });
    },
  );

  const internals = database.Module as unknown as Internals;
  turnOnFsync(internals, (error) => die(dataDir, reasonOf(error)));
  catchCrashes(internals, (error) => die(dataDir, lastWords ?? reasonOf(error)));
  return database;
}

/** PGlite's file system has no `fsync`. One that fails is never tried again: the data may be gone. */
function turnOnFsync({ FS }: Internals, onFailure: (error: unknown) => never): void {
  const fsync = ({ nfd }: HostStream): number => {
    try {
      if (nfd !== undefined) flushDescriptor(nfd);
    } catch (error) {
      onFailure(error);
    }
    return 0;
  };
  Object.assign(FS.lookupPath(MOUNT_POINT, {}).node.stream_ops, { fsync });
}

/** PGlite swallows a crash of Postgres and calls it again, for ever and without yielding. */
function catchCrashes(internals: Internals, onCrash: (error: unknown) => never): void {
  const runOnce = internals._PostgresMainLoopOnce;
  internals._PostgresMainLoopOnce = () => {
    try {
      runOnce();
    } catch (error) {
      if ((error as { status?: unknown }).status !== ORDINARY_ERROR) onCrash(error);
      throw error;
    }
  };
}

/** No exception gets out of PGlite, and its memory is past trusting. The next start replays its log. */
function die(dataDir: string, reason: string): never {
  const advice =
    'No confirmed move is lost. See that its disk has room and is sound, and start again.';
  try {
    const line = `marbled: The embedded database in ${dataDir} has stopped: ${reason}. ${advice}\n`;
    fs.writeSync(process.stderr.fd, line);
  } finally {
    // Standard error may be a file on the same disk.
    process.exit(1);
  }
}
