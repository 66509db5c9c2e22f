import type { Socket } from 'node:net';
import pg, { type ClientConfig } from 'pg';
import { nth } from '../../lib/lists.js';
import { withAdvice } from './advice.js';
import { ConnectError } from './failures.js';
import { frameEveryStatement } from './pooler.js';
import { SESSION_FACTS, type SessionFacts, sessionSetup, transactionFrame } from './session.js';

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
    // A statement and the transaction that is put round it then take one round trip.
    pipeline: true,
  };
}

/**
 * A connection to a server, which says why it could not be made, and can always be closed. Every
 * statement passes through one, so none can run without the settings in `session.ts`.
 */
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

  /** Call it before any other statement. `limitMs` is the server's limit on each, or 0 for none. */
  async prepareSession(limitMs: number): Promise<void> {
    const facts = nth(await this.ask<SessionFacts>(SESSION_FACTS), 0);
    const isPooled = facts.processId !== this.processID;
    if (isPooled) frameEveryStatement(this, transactionFrame(facts, limitMs));
    else await this.ask(sessionSetup(facts, limitMs));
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
