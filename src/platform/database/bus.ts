import {
  Injectable,
  type OnApplicationBootstrap,
  type BeforeApplicationShutdown,
} from '@nestjs/common';
import { BackgroundTasks } from '../background-tasks.js';
import { Config } from '../config.js';
import { FaultReporter } from '../fault-reporter.js';
import { newSecret } from '../ids.js';
import { Connection, connectionConfig } from './connection.js';
import { Database } from './database.js';
import { readOnlyError } from './failures.js';
import { requireHearing } from './hearing.js';
import { type Prepared, Sql } from './sql.js';

/** Postgres refuses a payload of 8,000 bytes. Messages are short and ASCII. */
const PAYLOAD_BYTES = 7000;
/** News goes at once after a lull, and at most this often in a rush. */
const PACE_MS = 25;
const RESYNC_MS = 5000;

const NOTIFY: Prepared = {
  name: 'notify',
  text: `SELECT pg_notify($1, line) FROM unnest(string_to_array($2, chr(10))) AS line`,
};
const IS_READ_ONLY = `SELECT WHERE current_setting('transaction_read_only')::boolean`;

type News = readonly [topic: string, message: unknown];
type Listener = (message: never) => void;

/** News of one kind, for every instance. It may be lost, so it is only ever a hint to look. */
export interface Topic<Message> {
  /** Tells this instance at once, and the others soon. */
  publish(message: Message): void;
  /** Tells only the others. */
  relay(message: Message): void;
}

/** Carries news between instances by `NOTIFY`, in batches and after the commit that made it. */
@Injectable()
export class Bus implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly instance = newSecret(9);
  private readonly listeners = new Map<string, Listener>();
  private readonly resyncs: (() => void)[] = [];
  private readonly outgoing: News[] = [];
  private flushedAt = -Infinity;
  private readonly channel: string;
  private listening: Connection | null = null;
  /** False once the service is stopping. */
  private shouldListen = true;
  private listenSoon?: () => void;

  constructor(
    private readonly config: Config,
    private readonly sql: Sql,
    private readonly tasks: BackgroundTasks,
    private readonly faults: FaultReporter,
    database: Database,
  ) {
    this.channel = `marbled_${database.installId}`;
  }

  topic<Message>(name: string, listener: (message: Message) => void): Topic<Message> {
    this.listeners.set(name, listener);
    const relay = (message: Message): void => this.send([name, message]);
    const publish = (message: Message): void => {
      listener(message);
      relay(message);
    };
    return { publish, relay };
  }

  /** Runs `check` every few seconds and after a lost connection, to make up for lost news. */
  onResync(task: string, check: () => Promise<void>): void {
    this.resyncs.push(this.tasks.every(task, RESYNC_MS, check));
  }

  /** An instance that could hear no news would seem healthy and lag, so it does not start. */
  async onApplicationBootstrap(): Promise<void> {
    const { databaseUrl, listenUrl } = this.config;
    if (!databaseUrl) return;
    const url = listenUrl ?? databaseUrl;
    const setting = listenUrl ? 'LISTEN_URL' : 'DATABASE_URL';
    await requireHearing(setting, this.channel, this.sql, () => this.listen(url));
    this.listenSoon = this.tasks.every('listen', RESYNC_MS, async () => {
      if (this.listening) await this.check(this.listening);
      else if (this.shouldListen) await this.listen(url);
    });
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.shouldListen = false;
    await Promise.all([this.flush().catch(() => undefined), this.listening?.end()]);
  }

  private send(news: News): void {
    if (!this.config.databaseUrl || this.outgoing.push(news) > 1) return;
    const wait = Math.max(0, this.flushedAt + PACE_MS - performance.now());
    setTimeout(() => this.tasks.run('notify', () => this.flush()), Math.ceil(wait));
  }

  private async flush(): Promise<void> {
    if (this.outgoing.length === 0) return;
    this.flushedAt = performance.now();
    const payloads = this.payloadsOf(this.outgoing.splice(0));
    await this.sql.rows(NOTIFY, [this.channel, payloads.join('\n')]);
  }

  private payloadsOf(news: readonly News[]): string[] {
    const payload = JSON.stringify([this.instance, ...news]);
    if (payload.length <= PAYLOAD_BYTES || news.length === 1) return [payload];
    const half = Math.ceil(news.length / 2);
    return [...this.payloadsOf(news.slice(0, half)), ...this.payloadsOf(news.slice(half))];
  }

  private async listen(url: string): Promise<Connection> {
    const connection = new Connection(connectionConfig(url, 'marbled-listen'));
    connection.on('error', () => void this.drop(connection));
    connection.on('notification', ({ payload }) => this.hear(payload ?? ''));
    try {
      await connection.connect();
      await connection.prepareSession(0);
      await connection.ask(`LISTEN ${this.channel}`);
    } catch (error) {
      await this.drop(connection);
      throw error;
    }
    if (this.shouldListen) {
      this.listening = connection;
      for (const resync of this.resyncs) resync();
    } else await this.drop(connection);
    return connection;
  }

  /** A connection that only listens cannot tell a lull from a silence, or from a demoted server. */
  private async check(connection: Connection): Promise<void> {
    try {
      if ((await connection.ask(IS_READ_ONLY)).length > 0) throw readOnlyError();
    } catch (error) {
      await this.drop(connection);
      throw error;
    }
  }

  private drop(connection: Connection): Promise<void> {
    if (this.listening === connection) {
      this.listening = null;
      this.listenSoon?.();
    }
    return connection.end();
  }

  private hear(payload: string): void {
    if (payload.startsWith(`["${this.instance}"`)) return;
    try {
      const [, ...messages] = JSON.parse(payload) as [string, ...[string, never][]];
      for (const [topic, message] of messages) this.listeners.get(topic)?.(message);
    } catch (error) {
      this.faults.report('hear news', error);
    }
  }
}
