import { fstatSync, writeFileSync } from 'node:fs';
import { destination, type DestinationStream } from 'pino';

const BATCH_MS = 50;

type Facts = Readonly<Record<string, unknown>>;

/** The service's structured log. Fastify's own logger stands behind it. */
export abstract class Log {
  abstract debug(facts: Facts, message: string): void;
  abstract info(facts: Facts, message: string): void;
  abstract warn(facts: Facts, message: string): void;
  abstract error(facts: Facts, message: string): void;
}

/** Where the log's lines go. They are written in batches, and at an exit or a crash. */
export function standardError(): DestinationStream {
  const { fd, isTTY } = process.stderr;
  const stats = fstatSync(fd);
  const hasReader = isTTY || stats.isFIFO() || stats.isSocket();
  if (!hasReader) return fileDestination(fd);
  return destination({ dest: fd, sync: false, minLength: 4096, periodicFlush: BATCH_MS });
}

/** Drops what does not fit on the disk. Pino's own would try again for ever, with the process blocked. */
function fileDestination(descriptor: number): DestinationStream {
  let waiting = '';
  const flush = (): void => {
    try {
      writeFileSync(descriptor, waiting);
    } catch {
      // There is nowhere left to say so.
    }
    waiting = '';
  };
  process.on('exit', flush);
  return {
    write(line: string): void {
      if (waiting === '') setTimeout(flush, BATCH_MS).unref();
      waiting += line;
    },
  };
}
