import { applyDecorators, Controller, type ExecutionContext, type Type } from '@nestjs/common';
import { Resolver } from '@nestjs/graphql';
import { ApiTags } from '@nestjs/swagger';
import type { ErrorCode } from '../errors.js';
import type { RateClass } from '../limits.js';
import type { PageTypes } from './page.js';

/** One thing that a caller can do, described once for REST and GraphQL. */
export interface Operation {
  /** The OpenAPI operation id, and the GraphQL field. */
  readonly name: string;
  /** Such as `POST /v1/games/{id}/moves`. */
  readonly route: `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`;
  readonly summary: string;
  readonly description: string;
  /** With `anyone`, a token is optional, but is checked if it is sent. */
  readonly access: 'anyone' | 'player';
  /** By default `read` for a query and `write` for a mutation. */
  readonly rate?: RateClass;
  /** By default a `GET` is a query and anything else a mutation. */
  readonly kind?: 'query' | 'subscription';
  readonly input?: Type<object>;
  /** With none, REST answers 204 and GraphQL `true`. */
  readonly output?: Type<object> | PageTypes | 'string';
  /** What REST answers with, if not JSON. */
  readonly media?: { readonly type: string; readonly example: string };
  readonly creates?: boolean;
  /** When REST answers 204 although there is an output. */
  readonly empty?: string;
  /** In GraphQL, an error leaves the field null rather than failing its neighbours too. */
  readonly nullable?: boolean;
  /** Besides those that any operation can give. */
  readonly errors?: readonly ErrorCode[];
}

export function kindOf({ kind, route }: Operation): 'query' | 'mutation' | 'subscription' {
  return kind ?? (route.startsWith('GET') ? 'query' : 'mutation');
}

export function hasBody({ route }: Operation): boolean {
  return !/^(GET|DELETE)/.test(route);
}

const operations = new WeakMap<object, Operation>();

export function Serves(operation: Operation): MethodDecorator {
  return (_prototype, _name, { value: handler }) => {
    operations.set(handler as object, operation);
  };
}

/** Undefined for a handler that is outside the API, such as the health check. */
export function operationOf(context: ExecutionContext): Operation | undefined {
  return operations.get(context.getHandler());
}

/** Marks a class as both a controller and a resolver. List it as both in its module. */
export function Endpoints(tag: string): ClassDecorator {
  return applyDecorators(Controller(), Resolver(), ApiTags(tag));
}
