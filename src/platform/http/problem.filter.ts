import { type ArgumentsHost, Catch, type ExceptionFilter, Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { ApiError } from '../errors.js';
import { FaultReporter } from '../fault-reporter.js';
import { languageOfAnswer } from '../words/negotiation.js';
import { problemOf } from './problem.js';

/** The one place where an error becomes a REST answer. */
@Catch()
@Injectable()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly faults: FaultReporter) {}

  catch(thrown: unknown, host: ArgumentsHost): void {
    if (host.getType() !== 'http') throw thrown;
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    if (isCutShortByReader(thrown, reply)) return;
    sendProblem(reply, this.faults.explain(thrown, reply.log));
  }
}

/** Fastify reports this when a reader leaves before the first byte of a streamed answer. */
function isCutShortByReader(thrown: unknown, { request }: FastifyReply): boolean {
  const code = thrown instanceof Error && 'code' in thrown && thrown.code;
  return code === 'ERR_STREAM_PREMATURE_CLOSE' && request.socket.destroyed;
}

export function sendProblem(reply: FastifyReply, error: ApiError): void {
  if (error.code === 'UNAVAILABLE' && isFromEventSource(reply.request)) {
    // Any other status would close it for good. After a stream that ends at once, it tries again.
    const problem = problemOf(error, languageOfAnswer(reply.request));
    void reply.type('text/event-stream').send(`: ${JSON.stringify(problem)}\n\n`);
  } else {
    void reply.send(prepareProblem(reply, error));
  }
}

/** Sets the status and the headers of an error's answer, and gives its body. */
export function prepareProblem(reply: FastifyReply, error: ApiError): string {
  const language = typeof error.why === 'string' ? 'en' : languageOfAnswer(reply.request);
  const problem = problemOf(error, language);
  reply.header('content-language', language);
  if (problem.retryAfter) reply.header('retry-after', problem.retryAfter);
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  // GraphQL clients look for `errors`, also when a request never reached the executor.
  const forGraphql = reply.request.routeOptions.url === '/graphql' && {
    errors: [{ message: problem.detail, extensions: { code: error.code, ...error.facts } }],
  };
  reply.status(problem.status).type('application/problem+json; charset=utf-8');
  return JSON.stringify({ ...problem, ...forGraphql });
}

/** Only `EventSource` asks for a stream and nothing else, and cannot send a token. */
function isFromEventSource({ headers, routeOptions }: FastifyRequest): boolean {
  const isStream = routeOptions.url?.endsWith('/stream') ?? false;
  return isStream && headers.accept === 'text/event-stream' && !headers.authorization;
}
