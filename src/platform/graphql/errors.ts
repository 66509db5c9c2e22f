import { ApolloServerErrorCode } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { FaultReporter } from '../fault-reporter.js';
import { wordsIn } from '../words/catalogues.js';
import type { Language } from '../words/message.js';

const { PERSISTED_QUERY_NOT_FOUND } = ApolloServerErrorCode;
const PARSER_LIMITS = /Document contains more tha[nt] \d+ tokens|Maximum call stack size exceeded$/;

/** The one place where an error becomes a GraphQL error, over HTTP and WebSocket alike. */
export function formatError(
  thrown: unknown,
  faults: FaultReporter,
  language: Language = 'en',
): GraphQLFormattedError {
  const outer = thrown instanceof GraphQLError ? thrown : null;
  const place = { locations: outer?.locations, path: outer?.path };
  const cause = outer?.originalError ?? thrown;

  if (outer && !outer.path && isTooComplex(outer)) {
    const message = PARSER_LIMITS.test(outer.message)
      ? 'The operation is too long or too deep.'
      : outer.message;
    return { message, extensions: { code: 'QUERY_TOO_COMPLEX' } };
  }
  // Clients of persisted queries know this by its message and its code, and then send the text.
  if (outer?.extensions.code === PERSISTED_QUERY_NOT_FOUND) {
    return { message: outer.message, extensions: { code: PERSISTED_QUERY_NOT_FOUND } };
  }
  // With no path, no resolver has run: the document or its variables are at fault.
  if (outer && !outer.path && (cause instanceof GraphQLError || !outer.originalError)) {
    return {
      message: outer.message.slice(0, 500),
      ...place,
      extensions: { code: 'INVALID_INPUT' },
    };
  }
  const error = faults.explain(cause);
  const message = error.detailIn(wordsIn(language));
  return { message, ...place, extensions: { code: error.code, ...error.facts } };
}

/** Apollo wraps the error of a validation rule in one with a code of its own. */
function isTooComplex({ message, extensions, originalError }: GraphQLError): boolean {
  if (extensions.code === 'QUERY_TOO_COMPLEX' || PARSER_LIMITS.test(message)) return true;
  return originalError instanceof GraphQLError && isTooComplex(originalError);
}
