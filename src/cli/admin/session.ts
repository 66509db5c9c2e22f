import type { Command } from 'commander';
import { ConnectionError, MarbledClient } from '../../client/index.js';
import { jsonOf, type Row, tableOf } from './tables.js';

interface Options {
  readonly url: string;
  readonly json?: boolean;
}

/** One run of a `marbled admin` command: its client, and where its answer goes. */
export class AdminSession {
  readonly client: MarbledClient;
  private readonly options: Options;

  constructor(command: Command) {
    this.options = command.optsWithGlobals<Options>();
    // Not a flag, which every user of the machine could read in the list of processes.
    const token = process.env.ADMIN_TOKEN?.trim();
    if (!token) throw new Error('Set ADMIN_TOKEN to the value that the service has.');
    if (!/^https?:\/\/[^/]/i.test(this.options.url))
      throw new Error('--url must be an http or https URL, such as http://127.0.0.1:3000.');
    this.client = new MarbledClient({ baseUrl: this.options.url, token, retries: 0 });
  }

  async run(work: (session: AdminSession) => Promise<void>): Promise<void> {
    try {
      await work(this);
    } catch (cause) {
      if (!(cause instanceof ConnectionError)) throw cause;
      throw new Error(`${cause.message} Is it running at ${this.options.url}?`, { cause });
    }
  }

  show<Item>(item: Item, rowOf: (item: Item) => Row): void {
    this.print(item, tableOf([rowOf(item)]));
  }

  showAll<Item>(items: readonly Item[], rowOf: (item: Item) => Row): void {
    this.print(items, tableOf(items.map(rowOf)));
  }

  async showFirst<Item>(
    most: number,
    list: AsyncIterable<Item>,
    rowOf: (item: Item) => Row,
  ): Promise<void> {
    const items: Item[] = [];
    for await (const item of list) if (items.push(item) > most) break;
    this.showAll(items.slice(0, most), rowOf);
    if (items.length > most)
      console.error(`There are more than ${most}. Raise --limit to see them.`);
  }

  /** `text` is for people, and `value` for `--json`. */
  print(value: unknown, text: string): void {
    console.log(this.options.json ? jsonOf(value) : text);
  }
}
