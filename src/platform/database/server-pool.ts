import type { EventEmitter } from 'node:events';
import type { Pool, PoolConfig } from 'pg';
import { Connection, connectionConfig } from './connection.js';
import { isReadOnly, silenceError } from './failures.js';

const ROUND_MS = 500;
/** The server times a statement out a little sooner, since its error costs no connection. */
const SERVER_SHARE = 0.9;
/** A session keeps the `synchronous_commit` that it began with, so a new default needs new ones. */
const LIFETIME_SECONDS = 300;

interface Watched {
  isLent: boolean;
  isRetired: boolean;
  bytesHeard: number;
  /** Counted in rounds, so that a stall of this process is not taken for the server's silence. */
  silentMs: number;
  /** As much of that silence as someone has been waiting for it to end. */
  waitedMs: number;
}

/** Keeps the pool's connections fit for use. It looks twice a second while any of them is lent. */
export class ServerPool {
  readonly config: PoolConfig;
  private readonly connections = new Map<Connection, Watched>();
  private limitMs = 0;
  private hasMetReadOnly = false;
  private nextRound: NodeJS.Timeout | undefined;

  constructor(url: string, size: number) {
    this.config = {
      ...connectionConfig(url, 'marbled'),
      Client: Connection,
      max: size,
      idleTimeoutMillis: 60_000,
      maxLifetimeSeconds: LIFETIME_SECONDS,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it.
      onConnect: (client) => this.admit(client as Connection),
    };
  }

  /** Begins to watch the pool that was made from `config`. */
  watch(pool: Pool): void {
    const events: EventEmitter = pool;
    events.on('acquire', (connection: Connection) => {
      const watched = this.connections.get(connection);
      if (watched) watched.isLent = true;
      this.nextRound ??= setTimeout(() => this.look(), ROUND_MS).unref();
    });
    events.on('release', (_error: unknown, connection: Connection) => {
      const watched = this.connections.get(connection);
      if (!watched) return;
      watched.isLent = false;
      watched.waitedMs = 0;
      // The pool does not take back a connection that is ending.
      if (watched.isRetired) void connection.end();
    });
  }

  limitWaits(milliseconds: number): void {
    this.limitMs = milliseconds;
    // A session is given its limits as it begins.
    this.retireAll();
  }

  stop(): void {
    clearTimeout(this.nextRound);
  }

  private async admit(connection: Connection): Promise<void> {
    const { limitMs } = this;
    connection.connection.on('errorMessage', (error) => {
      this.hasMetReadOnly ||= isReadOnly(error);
    });
    connection.once('end', () => this.connections.delete(connection));
    await connection.prepareSession(Math.round(limitMs * SERVER_SHARE));
    const isRetired = limitMs !== this.limitMs;
    this.connections.set(connection, {
      isLent: false,
      isRetired,
      bytesHeard: 0,
      silentMs: 0,
      waitedMs: 0,
    });
  }

  private look(): void {
    // A session stays read-only, and stays with its server when the name has moved to another.
    if (this.hasMetReadOnly) this.retireAll();
    this.hasMetReadOnly = false;

    let longestWaitMs = 0;
    for (const [connection, watched] of this.connections) {
      const { bytesHeard } = connection;
      const isSilent = bytesHeard === watched.bytesHeard;
      watched.bytesHeard = bytesHeard;
      watched.silentMs = isSilent ? watched.silentMs + ROUND_MS : 0;
      watched.waitedMs = isSilent && watched.isLent ? watched.waitedMs + ROUND_MS : 0;
      longestWaitMs = Math.max(longestWaitMs, watched.waitedMs);
    }
    if (this.limitMs > 0 && longestWaitMs > this.limitMs) this.cutSilent();

    if ([...this.connections.values()].some(({ isLent }) => isLent)) this.nextRound?.refresh();
    else this.nextRound = undefined;
  }

  /** What silenced one has likely silenced the rest, and each would cost a caller the same wait. */
  private cutSilent(): void {
    for (const [connection, { silentMs }] of this.connections) {
      if (silentMs > this.limitMs) connection.cut(silenceError(this.limitMs));
    }
  }

  /** Has each connection replaced: now if it is idle, and else once it is given back. */
  private retireAll(): void {
    for (const [connection, watched] of this.connections) {
      // An error on an idle connection is how the pool is told to close it.
      if (!watched.isLent && !watched.isRetired) connection.emit('error', new Error('Retired'));
      watched.isRetired = true;
    }
  }
}
