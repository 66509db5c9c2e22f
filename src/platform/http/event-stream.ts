import { Readable } from 'node:stream';
import type { Feed } from '../../lib/feed.js';
import { commonOf } from '../api/shareable.js';
import { type EventId, writeEventId } from './event-id.js';

export type StreamItem = Readonly<Record<string, unknown>>;

const sharedData = new WeakMap<object, Buffer>();

/** A feed as server-sent events. It is pulled no faster than its reader takes them. */
export class EventStream extends Readable {
  /** A heartbeat makes the stream ask again while the feed has yet to answer. */
  private isPulling = false;

  constructor(
    private readonly feed: Feed<StreamItem>,
    private readonly idField: string,
    private readonly start: EventId,
    private readonly describe: (error: unknown) => object,
  ) {
    super();
    // An id with no data is no event, but `EventSource` keeps it, and so can resume a quiet stream.
    this.push(start.secret ? `: open\nid: ${writeEventId(start)}\n\n` : ': open\n\n');
  }

  /** A comment keeps proxies from closing the stream, and leaves `Last-Event-ID` as it is. */
  beat(): void {
    if (!this.feed.isClosed && this.readableLength === 0) this.push(':\n\n');
  }

  /** Ends the stream after the event that is under way. */
  finish(): void {
    this.feed.close();
  }

  override _read(): void {
    if (this.isPulling) return;
    this.isPulling = true;
    this.feed.next().then(
      ({ done, value }) => {
        this.isPulling = false;
        this.push(done ? null : this.eventOf(value));
      },
      (error: unknown) => {
        // A comment, since a client would take any event for one of the stream's own.
        this.push(`: ${JSON.stringify(this.describe(error))}\n\n`);
        this.push(null);
      },
    );
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.feed.close();
    done(error);
  }

  private eventOf(item: StreamItem): Buffer {
    const id = writeEventId({ position: String(item[this.idField]), secret: this.start.secret });
    return Buffer.concat([Buffer.from(`id: ${id}\n`), dataOf(item)]);
  }
}

function dataOf(item: StreamItem): Buffer {
  const common = commonOf(item);
  let data = common && sharedData.get(common);
  if (!data) {
    data = Buffer.from(`data: ${JSON.stringify(common ?? item)}\n\n`);
    if (common) sharedData.set(common, data);
  }
  return data;
}
