import { type ArgumentsHost, Catch, type ExceptionFilter, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { ApiError } from '../errors.js';
import { FaultReporter } from '../fault-reporter.js';
import { problemOf } from './problem.js';

/** The one place where an error becomes a REST answer. */
@Catch()
@Injectable()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly faults: FaultReporter) {}

  catch(thrown: unknown, host: ArgumentsHost): void {
    if (host.getType() !== 'http') throw thrown;
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    sendProblem(reply, this.faults.explain(thrown, reply.log));
  }
}

export function sendProblem(reply: FastifyReply, error: ApiError): void {
  const problem = problemOf(error);
  if (problem.retryAfter) reply.header('retry-after', problem.retryAfter);
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  // GraphQL clients look for `errors`, also when a request never reached the executor.
  const forGraphql = reply.request.routeOptions.url === '/graphql' && {
    errors: [{ message: error.message, extensions: { code: error.code, ...error.facts } }],
  };
  const body = JSON.stringify({ ...problem, ...forGraphql });
  void reply.status(problem.status).type('application/problem+json').send(body);
}
