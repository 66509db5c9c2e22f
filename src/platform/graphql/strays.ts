import { type ApolloServerPlugin, type GraphQLRequestListener, HeaderMap } from '@apollo/server';
import type { FastifyRequest } from 'fastify';
import { GraphQLError } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Call } from '../api/call.js';
import type { ApiError } from '../errors.js';
import type { FaultReporter } from '../fault-reporter.js';
import { isJsonObject } from '../json.js';
import type { StrayRequests } from '../stray-requests.js';
import { languageOfAnswer } from '../words/negotiation.js';
import { formatError } from './errors.js';

interface Result {
  readonly errors?: readonly { readonly path?: unknown }[];
}

/** Whether no guard saw the operation, as with `{ __typename }`. A guard's refusal has a path. */
export function isStray(call: Call, { errors = [] }: Result): boolean {
  return !call.visitor && !errors.some(({ path }) => path);
}

/** Limits stray operations over HTTP. Those that Apollo refuses with a 400 are left to Fastify. */
export class StrayOperations implements ApolloServerPlugin<Call> {
  private readonly valid = new LRUCache<string, true>({
    maxSize: 2_000_000,
    sizeCalculation: (_isValid, source) => source.length,
  });

  private readonly listener: GraphQLRequestListener<Call> = {
    validationDidStart: ({ source }) =>
      Promise.resolve((errors) => Promise.resolve(void (errors ?? this.valid.set(source, true)))),

    willSendResponse: async ({ contextValue: call, response }) => {
      const { body, http } = response;
      if ((http.status ?? 200) !== 200 || body.kind !== 'single') return;
      const refusal = isStray(call, body.singleResult) && (await this.strays.charge(call.ip));
      if (!refusal) return;
      body.singleResult = { errors: [formatError(refusal, this.faults, languageOfAnswer(call))] };
      Object.assign(http, headOf(refusal));
    },
  };

  constructor(
    private readonly strays: StrayRequests,
    private readonly faults: FaultReporter,
  ) {}

  requestDidStart(): Promise<GraphQLRequestListener<Call>> {
    return Promise.resolve(this.listener);
  }

  /** An address that has sent too many has no new document parsed. Known ones still run. */
  async admit({ method, body, query, ip }: FastifyRequest): Promise<void> {
    const sent = method === 'POST' ? body : query;
    const source = isJsonObject(sent) ? sent.query : null;
    if (typeof source !== 'string' || this.valid.get(source)) return;
    const originalError = await this.strays.admitDocument(ip, source);
    if (!originalError) return;
    const extensions = { http: headOf(originalError) };
    throw new GraphQLError(originalError.message, { originalError, extensions });
  }
}

function headOf({ facts }: ApiError): { status: number; headers: HeaderMap } {
  return { status: 429, headers: new HeaderMap([['retry-after', String(facts.retryAfter)]]) };
}
