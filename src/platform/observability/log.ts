import { destination, type DestinationStream } from 'pino';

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
  return destination({ dest: process.stderr.fd, sync: false, minLength: 4096, periodicFlush: 50 });
}
