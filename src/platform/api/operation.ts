import { applyDecorators, type ExecutionContext, SetMetadata, type Type } from '@nestjs/common';
import type { ErrorCode } from '../errors.js';
import type { RateClass } from '../limits.js';
import { Access, type Audience } from './access.js';
import { fieldsOf } from './input.js';
import type { OutputTypes } from './output.js';

/** One thing that a caller can do, described once for REST and GraphQL. */
export interface Operation {
  /** The OpenAPI operation id, and the GraphQL field. */
  readonly name: string;
  /** Such as `POST /v1/games/{id}/moves`. */
  readonly route: `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`;
  readonly summary: string;
  readonly description: string;
  readonly access: Exclude<Audience, 'monitor' | 'unchecked'>;
  readonly needsLastingToken?: boolean;
  readonly evenIfBanned?: boolean;
  readonly evenIfClosed?: boolean;
  /** By default `read` for a query and `write` for a mutation. */
  readonly rate?: RateClass;
  /** By default a `GET` is a query and anything else a mutation. */
  readonly kind?: 'query' | 'subscription';
  /** For a subscription, the field of each item that is its server-sent event's `id`. */
  readonly eventId?: string;
  readonly input?: Type<object>;
  /** For mutations that share a GraphQL type. `input` is still what is checked, and may ask for more. */
  readonly graphqlInput?: Type<object>;
  /** With none, REST answers 204 and GraphQL `true`. */
  readonly output?: Type<object> | OutputTypes | 'string';
  /** What REST answers with, if not JSON. `item` is what each event or line of it holds. */
  readonly media?: {
    readonly type: string;
    readonly example: string;
    readonly item?: Type<object>;
    /** The handler gives base64, which GraphQL passes on and REST decodes. */
    readonly isBinary?: boolean;
  };
  readonly creates?: boolean;
  /** For a subscription that may have nothing left to send: when REST answers 204. */
  readonly empty?: string;
  /** For a route that takes `Prefer: return=minimal`: what its answer then holds. */
  readonly minimal?: string;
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

const OPERATION = Symbol('operation');

/** What a handler needs to know of its operation, whichever API it serves. */
export function Serves(operation: Operation): MethodDecorator {
  const kind = kindOf(operation);
  const rate = operation.rate ?? (kind === 'mutation' ? 'write' : 'read');
  return applyDecorators(
    SetMetadata(OPERATION, operation),
    Access(operation.access, {
      rate,
      takesTicket: kind === 'subscription',
      needsLastingToken: operation.needsLastingToken,
      evenIfBanned: operation.evenIfBanned,
      evenIfClosed: operation.evenIfClosed,
    }),
    TakesOnly(operation.input),
  );
}

export function operationOf(context: ExecutionContext): Operation {
  const operation = Reflect.getMetadata(OPERATION, context.getHandler()) as Operation | undefined;
  if (!operation) throw new Error(`${context.getHandler().name} serves no operation`);
  return operation;
}

/** The specs describe the operation's input and the pipe checks the parameter's, so they must agree. */
function TakesOnly(input: Type | undefined): MethodDecorator {
  return (prototype, method) => {
    const other = parameterTypesOf(prototype, method).find(
      (type) => type !== input && fieldsOf(type).length > 0,
    );
    if (other) throw new Error(`${String(method)} takes ${other.name}, but its operation does not`);
  };
}

export function parameterTypesOf(prototype: object, method: string | symbol = ''): Type[] {
  return (Reflect.getMetadata('design:paramtypes', prototype, method) as Type[] | undefined) ?? [];
}
