import type { ApolloDriverConfig } from '@nestjs/apollo';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { Type } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { GraphQLError, OperationTypeNode, type ValidationRule } from 'graphql';
import { type Call, insertsOf } from '../api/call.js';
import type { Config } from '../config.js';
import type { FaultReporter } from '../fault-reporter.js';
import type { RateLimits } from '../limits.js';
import type { StrayRequests } from '../stray-requests.js';
import { languageAskedBy } from '../words/negotiation.js';
import { AnswerLanguage } from './answer-language.js';
import { complexityRule, MAX_TOKENS, VALIDATION_OPTIONS } from './complexity.js';
import type { DeferredFields } from './deferred-fields.js';
import { formatError } from './errors.js';
import { limitIntrospection } from './introspection.js';
import type { ListMeter } from './list-meter.js';
import { PersistedQueries } from './persisted-queries.js';
import { StrayOperations } from './strays.js';

/** The driver refuses these too, but with a code of its own. */
const noSubscriptions: ValidationRule = (context) => ({
  Document({ definitions }): void {
    const operations = definitions.filter((it) => 'operation' in it);
    if (
      operations.length > 0 &&
      operations.every((it) => it.operation === OperationTypeNode.SUBSCRIPTION)
    ) {
      context.reportError(
        new GraphQLError('Subscribe over a WebSocket, by the graphql-ws protocol.'),
      );
    }
  },
});

export function apolloOptions(
  config: Config,
  faults: FaultReporter,
  limits: RateLimits,
  lists: ListMeter,
  deferred: DeferredFields,
  strayRequests: StrayRequests,
  orphanedTypes: Type[],
): ApolloDriverConfig {
  const persisted = new PersistedQueries();
  const language = new AnswerLanguage();
  const strays = new StrayOperations(strayRequests, faults);
  return {
    autoSchemaFile: true,
    sortSchema: true,
    // Apollo validates the schema. Nest's own check would introspect all of it at each start.
    buildSchemaOptions: { orphanedTypes, skipCheck: true },
    // Without this, Nest would pass over a guard on a field resolver.
    fieldResolverEnhancers: ['guards', 'interceptors', 'filters'],
    transformSchema: (schema) => lists.attachTo(schema),
    introspection: true,
    graphiql: false,
    // No cookie carries any authority here, so there is no request to forge.
    csrfPrevention: false,
    persistedQueries: { cache: persisted.cache },
    autoTransformHttpErrors: false,
    includeStacktraceInErrorResponses: false,
    parseOptions: { maxTokens: MAX_TOKENS },
    validationOptions: VALIDATION_OPTIONS,
    validationRules: [complexityRule(config), noSubscriptions],
    plugins: [
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      limitIntrospection(limits),
      persisted,
      deferred,
      strays,
      language,
    ],
    context: async (request: FastifyRequest): Promise<Call> => {
      await strays.admit(request);
      const { headers, ip } = request;
      // Not the whole query, in which the guard would take a ticket.
      const query = { lang: languageAskedBy(request) };
      return { headers, ip, query, inserts: insertsOf(request) };
    },
    formatError: (_formatted, thrown) => formatError(thrown, faults, language.of(thrown)),
  };
}
