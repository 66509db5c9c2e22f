import type { Socket } from 'node:net';
import pg, { type ClientConfig } from 'pg';
import { withAdvice } from './advice.js';
import { ConnectError } from './failures.js';

/** The longest wait for a connection, and for a statement that takes the server no work. */
const PROMPT_MS = 5000;
const GOODBYE_MS = 1000;

type Connected = (error: Error | null) => void;

export function connectionConfig(url: string, name: string): ClientConfig {
  return {
    connectionString: url,
    application_name: name,
    connectionTimeoutMillis: PROMPT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
  };
}

/** A connection to a server, which says why it could not be made, and can always be closed. */
export class Connection extends pg.Client {
  /** The id that the server, or a pooler in its place, gave this session. The driver sets it. */
  declare readonly processID: number;

  constructor(config?: ClientConfig) {
    super(config);
    // A lost connection also fails its queries, which is where it is handled.
    this.on('error', () => undefined);
  }

  get bytesHeard(): number {
    return (this.connection.stream as Socket).bytesRead;
  }

  override connect(): Promise<this>;
  override connect(done: Connected): void;
  override connect(done?: Connected): Promise<this> | void {
    const connecting = super.connect().then(
      () => this,
      (cause: unknown) => {
        this.connection.stream.destroy();
        throw new ConnectError(`Could not connect to Postgres: ${withAdvice(cause)}`, { cause });
      },
    );
    if (!done) return connecting;
    connecting.then(() => done(null), done);
  }

  /** The driver alone would wait for ever for a silent server to close its side. */
  override end(): Promise<void>;
  override end(done: (error: Error) => void): void;
  override end(done?: (error: Error) => void): Promise<void> | void {
    setTimeout(() => this.connection.stream.destroy(), GOODBYE_MS).unref();
    return done ? super.end(done) : super.end();
  }

  /** Runs a statement that must be answered at once. After an error, end the connection. */
  async ask<Row extends object>(text: string, values: unknown[] = []): Promise<Row[]> {
    const query = { text, values, query_timeout: PROMPT_MS };
    return (await this.query<Row>(query)).rows;
  }

  /** Closes it with no goodbye, and fails whatever waits on it. */
  cut(error: Error): void {
    this.connection.stream.destroy(error);
  }
}
