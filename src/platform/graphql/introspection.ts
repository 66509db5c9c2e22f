import type { ApolloServerPlugin, GraphQLRequestListener } from '@apollo/server';
import { GraphQLError } from 'graphql';
import type { Call } from '../api/call.js';
import type { RateLimits } from '../limits.js';

/** A name cannot be escaped, so a document that reads the schema must spell one of these. */
export function introspects(source: string): boolean {
  return /__(schema|type)\b/.test(source);
}

/** No guard stands before the schema's own fields, so their address is charged here. */
export async function introspectionRefusal(
  limits: RateLimits,
  address: string,
): Promise<GraphQLError | null> {
  try {
    await limits.charge('heavy', { playerId: null, address });
    return null;
  } catch (error) {
    const originalError = error as Error;
    // Like any other error of a well-formed operation, it comes with status 200.
    const extensions = { http: { status: 200 } };
    return new GraphQLError(originalError.message, { originalError, extensions });
  }
}

export function limitIntrospection(limits: RateLimits): ApolloServerPlugin<Call> {
  const charging: GraphQLRequestListener<Call> = {
    async didResolveOperation({ contextValue, source }): Promise<void> {
      const refusal = introspects(source) && (await introspectionRefusal(limits, contextValue.ip));
      if (refusal) throw refusal;
    },
  };
  return {
    // A persisted query has no text yet.
    requestDidStart: ({ request: { query } }) =>
      Promise.resolve(query === undefined || introspects(query) ? charging : undefined),
  };
}
