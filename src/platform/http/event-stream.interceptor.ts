import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
  StreamableFile,
} from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { lastValueFrom, type Observable, of } from 'rxjs';
import type { Feed } from '../../lib/feed.js';
import { callOf } from '../api/call.js';
import { operationOf } from '../api/operation.js';
import type { StreamItem } from './event-stream.js';
import { EventStreams } from './event-streams.js';

const HEADERS = {
  'cache-control': 'private, no-store, no-transform',
  'x-accel-buffering': 'no',
  connection: 'close',
};

/**
 * Over REST, sends a subscription's feed as server-sent events. Nest's `@Sse` takes an observable,
 * which cannot wait for a slow reader.
 */
@Injectable()
export class EventStreamInterceptor implements NestInterceptor<Feed<StreamItem>, unknown> {
  constructor(private readonly streams: EventStreams) {}

  async intercept(
    context: ExecutionContext,
    next: CallHandler<Feed<StreamItem>>,
  ): Promise<Observable<unknown>> {
    if (context.getType() !== 'http') return next.handle();
    // Nest would stop observing if the reader left meanwhile, and the feed would never be closed.
    return of(this.answerOf(await lastValueFrom(next.handle()), context));
  }

  private answerOf(feed: Feed<StreamItem>, context: ExecutionContext): StreamableFile | undefined {
    const { eventId = 'id', empty } = operationOf(context);
    const reply = context.switchToHttp().getResponse<FastifyReply>();
    // The response hears that its reader has left a moment after the socket does.
    if (reply.request.socket.destroyed) return void feed.close();
    if (empty && feed.hasEnded) return void reply.status(204);
    // The end of the connection ends the stream, so an event needs no chunk round it.
    reply.headers(HEADERS).raw.removeHeader('transfer-encoding');
    const type = 'text/event-stream; charset=utf-8';
    return new StreamableFile(this.streams.open(feed, eventId, callOf(context)), { type });
  }
}
