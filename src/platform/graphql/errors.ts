import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Faults } from '../faults.js';

/** The one place where an error becomes a GraphQL error, over HTTP and WebSocket alike. */
export function formatError(thrown: unknown, faults: Faults): GraphQLFormattedError {
  const outer = thrown instanceof GraphQLError ? thrown : null;
  const place = { locations: outer?.locations, path: outer?.path };
  const cause = outer?.originalError ?? thrown;

  // With no path, no resolver has run: the document or its variables are at fault.
  if (outer && !outer.path && (cause instanceof GraphQLError || !outer.originalError)) {
    const isComplex = outer.extensions.code === 'QUERY_TOO_COMPLEX' || /tokens/.test(outer.message);
    const code = isComplex ? 'QUERY_TOO_COMPLEX' : 'INVALID_INPUT';
    return { message: outer.message.slice(0, 500), ...place, extensions: { code } };
  }
  const { message, code, facts } = faults.explain(cause);
  return { message, ...place, extensions: { code, ...facts } };
}
