import { Duplex } from 'node:stream';
import type { PGlite } from '@electric-sql/pglite';

const TERMINATE = 'X'.charCodeAt(0);

/** Stands in for the `pg` driver's socket, and hands each message of the protocol to PGlite. */
export class EmbeddedSocket extends Duplex {
  private unread: Buffer = Buffer.alloc(0);
  private hasStarted = false;

  constructor(private readonly database: PGlite) {
    super();
  }

  connect(): this {
    process.nextTick(() => this.emit('connect'));
    return this;
  }

  setNoDelay(): this {
    return this;
  }

  setKeepAlive(): this {
    return this;
  }

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }

  override _read(): void {
    // Answers are pushed as messages are written.
  }

  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.unread = Buffer.concat([this.unread, ...chunks.map(({ chunk }) => chunk)]);
    // PGlite answers without ever yielding to the event loop, so a busy pool would starve sockets.
    setImmediate(() => {
      this.database.runExclusive(() => this.execute()).then(() => done(), done);
    });
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  private async execute(): Promise<void> {
    for (let message = this.nextMessage(); message; message = this.nextMessage()) {
      if (message[0] === TERMINATE) return;
      const answers: Buffer[] = [];
      // The chunks are views of memory that PGlite goes on to reuse.
      const onRawData = (data: Uint8Array): void => void answers.push(Buffer.from(data));
      await this.database.execProtocolRawStream(message, { onRawData });
      if (answers.length > 0) this.push(Buffer.concat(answers));
    }
  }

  /** The next whole message. All but the first begin with a byte for their type. */
  private nextMessage(): Buffer | null {
    const typeBytes = this.hasStarted ? 1 : 0;
    if (this.unread.length < typeBytes + 4) return null;
    const length = typeBytes + this.unread.readInt32BE(typeBytes);
    if (this.unread.length < length) return null;
    const message = this.unread.subarray(0, length);
    this.unread = this.unread.subarray(length);
    this.hasStarted = true;
    return message;
  }
}
