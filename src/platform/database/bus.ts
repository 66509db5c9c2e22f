import {
  Injectable,
  type OnApplicationBootstrap,
  type BeforeApplicationShutdown,
} from '@nestjs/common';
import pg from 'pg';
import { BackgroundTasks } from '../background-tasks.js';
import { Config } from '../config.js';
import { FaultReporter } from '../fault-reporter.js';
import { newSecret } from '../ids.js';
import { type Prepared, Sql } from './sql.js';

const CHANNEL = 'marbled';
/** Postgres refuses a payload of 8,000 bytes. Messages are short and ASCII. */
const PAYLOAD_BYTES = 7000;
/** News goes at once after a lull, and at most this often in a rush. */
const PACE_MS = 25;
const RESYNC_MS = 5000;
const RECONNECT_MS = 1000;

const NOTIFY: Prepared = {
  name: 'notify',
  text: `SELECT pg_notify('${CHANNEL}', line) FROM unnest(string_to_array($1, chr(10))) AS line`,
};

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
  private listening: pg.Client | null = null;

  constructor(
    private readonly config: Config,
    private readonly sql: Sql,
    private readonly tasks: BackgroundTasks,
    private readonly faults: FaultReporter,
  ) {}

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

  onApplicationBootstrap(): void {
    if (this.config.databaseUrl) this.tasks.every('listen', RECONNECT_MS, () => this.listen())();
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.flush().catch(() => undefined);
    await this.listening?.end();
  }

  private send(news: News): void {
    if (!this.config.databaseUrl || this.outgoing.push(news) > 1) return;
    const wait = Math.max(0, this.flushedAt + PACE_MS - performance.now());
    setTimeout(() => this.tasks.run('notify', () => this.flush()), Math.ceil(wait));
  }

  private async flush(): Promise<void> {
    if (this.outgoing.length === 0) return;
    this.flushedAt = performance.now();
    await this.sql.rows(NOTIFY, [this.payloadsOf(this.outgoing.splice(0)).join('\n')]);
  }

  private payloadsOf(news: readonly News[]): string[] {
    const payload = JSON.stringify([this.instance, ...news]);
    if (payload.length <= PAYLOAD_BYTES || news.length === 1) return [payload];
    const half = Math.ceil(news.length / 2);
    return [...this.payloadsOf(news.slice(0, half)), ...this.payloadsOf(news.slice(half))];
  }

  private async listen(): Promise<void> {
    if (this.listening) return;
    const client = new pg.Client({
      connectionString: this.config.listenUrl ?? this.config.databaseUrl ?? undefined,
      application_name: 'marbled-listen',
      connectionTimeoutMillis: 5000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 5000,
    });
    const drop = (): void => {
      if (this.listening === client) this.listening = null;
    };
    client.on('error', drop).on('end', drop);
    client.on('notification', ({ payload }) => this.hear(payload ?? ''));
    await client.connect();
    await client.query(`LISTEN ${CHANNEL}`);
    this.listening = client;
    for (const resync of this.resyncs) resync();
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
