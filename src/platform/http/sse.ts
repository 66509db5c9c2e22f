import type { ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Faults } from '../faults.js';
import type { Feed } from '../feed.js';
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

  constructor(private readonly faults: Faults) {}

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
        const { id, data } = await toEvent(item);
        if (response.writableEnded) return;
        if (!response.write(`id: ${id}\ndata: ${data}\n\n`)) await drained(response);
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
      if (!response.writableNeedDrain && !response.writableEnded) response.write(':\n\n');
    }
  }
}

function drained(response: ServerResponse): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      response.off('drain', done).off('close', done);
      resolve();
    };
    if (response.destroyed) resolve();
    else response.on('drain', done).on('close', done);
  });
}
