import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Feed } from '../../lib/feed.js';
import type { Call } from '../api/call.js';
import { FaultReporter } from '../fault-reporter.js';
import { languageOfAnswer } from '../words/negotiation.js';
import { Workers } from '../workers/workers.js';
import { EventStream, type StreamItem } from './event-stream.js';
import { problemOf } from './problem.js';

const HEARTBEAT_MS = 15_000;

/** Keeps the open streams of server-sent events alive, and ends them at a shutdown. */
@Injectable()
export class EventStreams {
  private readonly streams = new Set<EventStream>();
  private readonly heartbeat = setInterval(
    () => this.streams.forEach((it) => it.beat()),
    HEARTBEAT_MS,
  ).unref();

  constructor(
    private readonly faults: FaultReporter,
    private readonly workers: Workers,
  ) {}

  open(feed: Feed<StreamItem>, idField: string, call: Call): EventStream {
    const stream = new EventStream(feed, idField, call, this.workers, (error) =>
      problemOf(this.faults.explain(error), languageOfAnswer(call)),
    );
    this.streams.add(stream);
    feed.onClose(() => this.streams.delete(stream));
    return stream;
  }

  /** Clients resume by themselves, so a shutdown does not wait for a slow one. */
  async close(): Promise<void> {
    clearInterval(this.heartbeat);
    for (const stream of this.streams) stream.finish();
    await setImmediate();
  }
}
