import type { Type } from '@nestjs/common';
import { Float, GraphQLISODateTime, ID, Int } from '@nestjs/graphql';
import type { ApiPropertyOptions } from '@nestjs/swagger';
import { GraphQLScalarType } from 'graphql';

const GraphQLMetadata = new GraphQLScalarType({
  name: 'Metadata',
  description: 'A JSON object that a client stored. The service does not read it.',
});

/** GraphQL carries two of these as strings: a `position`, as Relay's cursors are, and a `document`. */
const SCALARS = {
  string: { graphql: String, openapi: { type: 'string' } },
  id: { graphql: ID, openapi: { type: 'string' } },
  int: { graphql: Int, openapi: { type: 'integer' } },
  position: { graphql: String, openapi: { type: 'integer' } },
  document: { graphql: String, openapi: { type: 'object', additionalProperties: true } },
  float: { graphql: Float, openapi: { type: 'number' } },
  boolean: { graphql: Boolean, openapi: { type: 'boolean' } },
  time: { graphql: GraphQLISODateTime, openapi: { type: 'string', format: 'date-time' } },
  metadata: { graphql: GraphQLMetadata, openapi: { type: 'object', additionalProperties: true } },
} as const;

export type Scalar = keyof typeof SCALARS;

/** The type of a field, said once for OpenAPI, GraphQL and validation. `[x]` is a list of x. */
export type Shape = Scalar | Type<object> | readonly [Shape];

export function isList(shape: Shape): shape is readonly [Shape] {
  return Array.isArray(shape);
}

/** What a list holds, however deep it is nested. Any other shape is its own. */
export function itemShapeOf(shape: Shape): Scalar | Type<object> {
  return isList(shape) ? itemShapeOf(shape[0]) : shape;
}

export function graphqlTypeOf(shape: Shape): object {
  if (isList(shape)) return [graphqlTypeOf(shape[0])];
  return typeof shape === 'string' ? SCALARS[shape].graphql : shape;
}

export function openapiTypeOf(shape: Shape): ApiPropertyOptions {
  if (!isList(shape)) return typeof shape === 'string' ? SCALARS[shape].openapi : { type: shape };
  const [item] = shape;
  if (typeof item === 'function') return { type: item, isArray: true };
  return { type: 'array', items: openapiTypeOf(item) } as ApiPropertyOptions;
}
