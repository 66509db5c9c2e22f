import { Injectable } from '@nestjs/common';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { ERROR_CODES } from '../errors.js';

@Injectable()
export class Metrics {
  readonly registry = new Registry();

  readonly requests = new Histogram({
    name: 'marbled_request_seconds',
    help: 'Time to answer an HTTP request. Streams are not counted.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.registry],
  });

  readonly errors = new Counter({
    name: 'marbled_errors_total',
    help: 'Errors given to callers.',
    labelNames: ['code'],
    registers: [this.registry],
  });

  readonly entries = new Counter({
    name: 'marbled_entries_total',
    help: 'Log entries committed, by who made them.',
    labelNames: ['by'],
    registers: [this.registry],
  });

  readonly batches = new Histogram({
    name: 'marbled_commit_batch_size',
    help: 'Games written by one statement.',
    buckets: [1, 2, 4, 8, 16, 32, 64],
    registers: [this.registry],
  });

  readonly streams = new Gauge({
    name: 'marbled_open_streams',
    help: 'Open SSE streams and GraphQL subscriptions.',
    registers: [this.registry],
  });

  readonly deliveries = new Counter({
    name: 'marbled_webhook_attempts_total',
    help: 'Attempts to deliver a notice, by outcome.',
    labelNames: ['outcome'],
    registers: [this.registry],
  });

  readonly mails = new Counter({
    name: 'marbled_mail_attempts_total',
    help: 'Attempts to send a mail, by outcome.',
    labelNames: ['outcome'],
    registers: [this.registry],
  });

  readonly pushes = new Counter({
    name: 'marbled_push_attempts_total',
    help: 'Attempts to send a push, by outcome.',
    labelNames: ['outcome'],
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
    // Prometheus sees no increase in a series that first appears at 1, so no alert would fire.
    for (const code of Object.keys(ERROR_CODES)) this.errors.inc({ code }, 0);
    for (const outcome of ['delivered', 'retry', 'failed']) this.deliveries.inc({ outcome }, 0);
    for (const outcome of ['sent', 'failed', 'refused']) this.mails.inc({ outcome }, 0);
    for (const outcome of ['sent', 'failed', 'refused', 'gone']) this.pushes.inc({ outcome }, 0);
  }
}
