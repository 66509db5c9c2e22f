import { Readable } from 'node:stream';
import type { Feed } from '../../lib/feed.js';
import { type Call, insertsOf } from '../api/call.js';
import { commonOf } from '../api/shareable.js';
import type { Workers } from '../workers/workers.js';
import { bytesOf } from './deferred-lists.js';
import { readEventId, writeEventId } from './event-id.js';

export type StreamItem = Readonly<Record<string, unknown>>;

/** A feed as server-sent events. It is pulled no faster than its reader takes them. */
export class EventStream extends Readable {
  private readonly secret: string;
  /** A heartbeat makes the stream ask again while the feed has yet to answer. */
  private isPulling = false;

  constructor(
    private readonly feed: Feed<StreamItem>,
    private readonly idField: string,
    private readonly call: Call,
    private readonly workers: Workers,
    private readonly describe: (error: unknown) => object,
  ) {
    super();
    this.secret = call.visitor?.resumeSecret ?? '';
    const start = writeEventId({
      ...readEventId(call.headers['last-event-id']),
      secret: this.secret,
    });
    // An id with no data is no event, but `EventSource` keeps it, and so can resume a quiet stream.
    this.push(this.secret ? `: open\nid: ${start}\n\n` : ': open\n\n');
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
    this.sendNext().catch((error: unknown) => {
      // A comment, since a client would take any event for one of the stream's own.
      this.push(`: ${JSON.stringify(this.describe(error))}\n\n`);
      this.push(null);
    });
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.feed.close();
    done(error);
  }

  private async sendNext(): Promise<void> {
    const { done, value: item } = await this.feed.next();
    if (done) return void this.push(null);
    const id = writeEventId({ position: String(item[this.idField]), secret: this.secret });
    const inserts = insertsOf(this.call);
    const event = `id: ${id}\ndata: ${commonOf(item)?.json ?? inserts.stringify(item)}\n\n`;
    const pieces = inserts.isEmpty ? [event] : await this.piecesOf(event);
    this.isPulling = false;
    for (const piece of pieces) this.push(piece);
  }

  /** An event is pushed only once it is whole, so that no heartbeat can come inside it. */
  private async piecesOf(event: string): Promise<Uint8Array[]> {
    const pieces: Uint8Array[] = [];
    for await (const piece of bytesOf(event, this.call, this.workers)) pieces.push(piece);
    return pieces;
  }
}
