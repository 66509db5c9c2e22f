import type { ServerResponse } from 'node:http';
import type { Writable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Feed } from '../../lib/feed.js';
import { FaultReporter } from '../fault-reporter.js';
import { problemOf } from './problem.js';

const HEARTBEAT_MS = 15_000;

export interface ServerEvent {
  readonly id: string | number;
  /** One line of JSON. */
  readonly data: string;
}

/** Sends feeds as server-sent events, no faster than each reader takes them. */
@Injectable()
export class Sse {
  private readonly open = new Set<ServerResponse>();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS).unref();

  constructor(private readonly faults: FaultReporter) {}

  send<Item>(
    reply: FastifyReply,
    feed: Feed<Item>,
    toEvent: (item: Item) => ServerEvent | Promise<ServerEvent>,
  ): void {
    const response = reply.hijack().raw;
    if (response.destroyed) return feed.close();
    // The end of the connection ends the stream, so each event is one write and not a chunk's four.
    response.removeHeader('transfer-encoding');
    response.writeHead(200, {
      ...(reply.getHeaders() as Record<string, string>),
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'private, no-store, no-transform',
      'x-accel-buffering': 'no',
      connection: 'close',
    });
    if (reply.request.method === 'HEAD') feed.close();
    response.write(': open\n\n');
    this.open.add(response);
    response.on('close', () => {
      this.open.delete(response);
      feed.close();
    });
    void this.pump(response, feed, toEvent);
  }

  /** Clients resume by themselves, so a shutdown does not wait for them. */
  close(): void {
    clearInterval(this.heartbeat);
    for (const response of this.open) response.end();
  }

  private async pump<Item>(
    response: ServerResponse,
    feed: Feed<Item>,
    toEvent: (item: Item) => ServerEvent | Promise<ServerEvent>,
  ): Promise<void> {
    try {
      for await (const item of feed) {
        const event = toEvent(item);
        const { id, data } = event instanceof Promise ? await event : event;
        if (response.writableEnded) return;
        const outlet = outletOf(response);
        if (!outlet.write(`id: ${id}\ndata: ${data}\n\n`)) await drained(outlet);
      }
      response.end();
    } catch (error) {
      // A comment, since a client would take any event for one of the stream's own.
      const problem = JSON.stringify(problemOf(this.faults.explain(error)));
      if (!response.writableEnded) response.end(`: ${problem}\n\n`);
    }
  }

  /** A comment keeps proxies from closing the stream, and leaves `Last-Event-ID` as it is. */
  private beat(): void {
    for (const response of this.open) {
      const outlet = outletOf(response);
      if (!outlet.writableNeedDrain && !response.writableEnded) outlet.write(':\n\n');
    }
  }
}

/** The body needs no framing, so it skips the response, unless that is queued behind another. */
function outletOf(response: ServerResponse): Writable {
  return response.socket?.writable ? response.socket : response;
}

function drained(outlet: Writable): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      outlet.off('drain', done).off('close', done);
      resolve();
    };
    if (outlet.destroyed) resolve();
    else outlet.on('drain', done).on('close', done);
  });
}
