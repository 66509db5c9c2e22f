import { applyDecorators } from '@nestjs/common';
import { Mutation, Query, Subscription, TypeMetadataStorage } from '@nestjs/graphql';
import { fieldsOf } from './input.js';
import { kindOf, type Operation, Serves } from './operation.js';
import { graphqlTypeOf, type Shape } from './shape.js';

/** Serves an operation over GraphQL. A mutation takes one `input`; the others, plain arguments. */
export function Resolve(operation: Operation): MethodDecorator {
  const { name, summary, nullable, output = 'boolean' } = operation;
  const type = (): object => graphqlTypeOf(typeof output === 'object' ? output.graphql : output);
  const options = { name, nullable, description: `${summary}. ${operation.description}` };
  const root = {
    query: (): MethodDecorator => Query(type, options),
    mutation: (): MethodDecorator => Mutation(type, options),
    subscription: (): MethodDecorator =>
      Subscription(type, { ...options, resolve: (payload: unknown) => payload }),
  }[kindOf(operation)];
  return applyDecorators(Serves(operation), root(), Arguments(operation));
}

interface Argument {
  readonly name: string;
  readonly shape: Shape;
  readonly description: string;
  readonly optional?: boolean;
}

/** Puts the arguments in the schema. `@Args` would bind each to a parameter too, and over REST as well. */
function Arguments(operation: Operation): MethodDecorator {
  return (prototype, method) => {
    for (const [index, { name, shape, description, optional }] of argumentsOf(
      operation,
    ).entries()) {
      TypeMetadataStorage.addMethodParamMetadata({
        kind: 'arg',
        target: prototype.constructor,
        methodName: String(method),
        index,
        name,
        description,
        typeFn: () => graphqlTypeOf(shape),
        options: { nullable: optional },
      });
    }
  };
}

function argumentsOf(operation: Operation): readonly Argument[] {
  const { input } = operation;
  if (!input) return [];
  if (kindOf(operation) !== 'mutation') return fieldsOf(input).filter((it) => it.only !== 'rest');
  return [{ name: 'input', shape: operation.graphqlInput ?? input, description: 'What to do.' }];
}
