import { HttpException, Injectable } from '@nestjs/common';
import { isOutage, isUnencodable } from './database/failures.js';
import { ApiError, type Detail, type ErrorCode, unavailable } from './errors.js';
import { Health } from './observability/health.js';
import { Log } from './observability/log.js';
import { Metrics } from './observability/metrics.js';
import { message } from './words/message.js';

const CODE_OF_STATUS: Readonly<Record<number, readonly [ErrorCode, Detail]>> = {
  401: ['UNAUTHENTICATED', 'This needs a valid token.'],
  403: ['FORBIDDEN', 'You may not do that.'],
  404: ['NOT_FOUND', 'There is no such route. The routes are listed at /docs.'],
  413: ['PAYLOAD_TOO_LARGE', message('error.tooLarge')],
  415: ['UNSUPPORTED_MEDIA_TYPE', 'Send the body as application/json.'],
  429: ['RATE_LIMITED', 'Too many requests.'],
};

/** Decides what a caller is told of an error, and logs what was not the caller's doing. */
@Injectable()
export class FaultReporter {
  constructor(
    private readonly log: Log,
    private readonly metrics: Metrics,
    private readonly health: Health,
  ) {}

  explain(thrown: unknown, log: Pick<Log, 'error'> = this.log): ApiError {
    const error = known(thrown);
    if (isOutage(thrown)) this.health.noteFailure(thrown, 'answer a request');
    if (!error) log.error({ fault: summaryOf(thrown) }, 'unexpected fault');
    this.metrics.errors.inc({ code: error?.code ?? 'INTERNAL' });
    return error ?? new ApiError('INTERNAL', message('error.internal'));
  }

  /** For work that no caller waits for, and that will be tried again. */
  report(task: string, thrown: unknown): void {
    if (isOutage(thrown)) this.health.noteFailure(thrown, task);
    else this.log.error({ task, fault: summaryOf(thrown) }, 'background work failed');
  }
}

function known(thrown: unknown): ApiError | null {
  if (thrown instanceof ApiError) return thrown;
  if (isOutage(thrown)) return unavailable(message('error.databaseAway'));
  if (isUnencodable(thrown)) return new ApiError('INVALID_INPUT', message('error.unstorable'));
  if (!(thrown instanceof HttpException) || thrown.getStatus() >= 500) return null;
  const [code, detail] = CODE_OF_STATUS[thrown.getStatus()] ?? ['INVALID_INPUT', thrown.message];
  return new ApiError(code, detail);
}

/** A database error carries its statement's parameters, hands among them: only the stack is kept. */
function summaryOf(thrown: unknown): string {
  return thrown instanceof Error ? (thrown.stack ?? thrown.message) : String(thrown);
}
