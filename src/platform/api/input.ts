import { applyDecorators, type Type } from '@nestjs/common';
import { Field, InputType as GraphqlInputType } from '@nestjs/graphql';
import { ApiProperty, type ApiPropertyOptions, ApiSchema } from '@nestjs/swagger';
import { invalidInput } from '../errors.js';
import type { JsonObject } from '../json.js';
import { type Constraints, validatorsOf } from './constraints.js';
import { codeList } from './output.js';
import { graphqlTypeOf, openapiTypeOf, type Shape } from './shape.js';

export interface InOptions extends Constraints {
  readonly example?: unknown;
  /** Turns text as it was typed into what is meant, before it is checked. */
  readonly tidy?: (typed: string) => string;
  /** Where REST carries the field, if not in the body or the query. */
  readonly path?: string;
  readonly header?: string;
  readonly query?: boolean;
  /** In REST this `document` is the whole body, which the class describes. It comes unparsed. */
  readonly body?: Type;
  /** For the few fields that only one of the two APIs has a use for. */
  readonly only?: 'rest' | 'graphql';
}

export interface InputField extends InOptions {
  readonly name: string;
  readonly shape: Shape;
  readonly description: string;
}

const FIELDS = Symbol('input fields');

/** Names a class of input in both specs. */
export function InputType(name: string, description: string): ClassDecorator {
  return applyDecorators(GraphqlInputType(name, { description }), ApiSchema({ name, description }));
}

/** Marks a class that only lends its fields to others, or whose fields are a query's arguments. */
export function InputFields(): ClassDecorator {
  return GraphqlInputType({ isAbstract: true });
}

/** Declares a field of input once: for class-validator, OpenAPI and GraphQL. */
export function In(shape: Shape, about: string, options: InOptions = {}): PropertyDecorator {
  const description = options.oneOf ? `${about} One of ${codeList(options.oneOf)}.` : about;
  return (prototype, name) => {
    const field: InputField = { ...options, name: String(name), shape, description };
    const inherited = fieldsOf(prototype.constructor as Type);
    Reflect.defineMetadata(FIELDS, [...inherited, field], prototype.constructor);

    const decorators = validatorsOf(shape, options);
    if (field.only !== 'rest') {
      decorators.push(Field(() => graphqlTypeOf(shape), { description, nullable: field.optional }));
    }
    if (isInBody(field)) {
      const presence = field.optional ? { required: false, nullable: true } : {};
      const property = { ...schemaOf(field), ...presence, description };
      decorators.push(ApiProperty(property as ApiPropertyOptions));
    }
    for (const decorate of decorators) decorate(prototype, name);
  };
}

export function fieldsOf(type: Type): readonly InputField[] {
  return (Reflect.getMetadata(FIELDS, type) as InputField[] | undefined) ?? [];
}

/** Whether REST carries the field in the body, or in the query of a request that has none. */
export function isInBody({ path, header, query, body, only }: InputField): boolean {
  return !path && !header && !query && !body && only !== 'graphql';
}

export function refuseUnknown(raw: JsonObject, known: readonly string[], prefix = ''): void {
  const unknown = Object.keys(raw).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const detail = `is not a known field. Known here: ${known.join(', ') || 'none'}.`;
  throw invalidInput(prefix + unknown.slice(0, 64), detail);
}

export function schemaOf({ shape, min, max, oneOf, example }: InputField): ApiPropertyOptions {
  const bounds =
    shape === 'int' || shape === 'position' || shape === 'float'
      ? { minimum: min, maximum: max }
      : shape === 'string' && { minLength: min, maxLength: max };
  // In a list the choices bind each item. No list would ever equal one of them.
  if (oneOf && Array.isArray(shape))
    return { type: 'array', items: { type: 'string', enum: [...oneOf] }, example };
  const choices = oneOf && { enum: oneOf };
  return { ...openapiTypeOf(shape), ...bounds, ...choices, example };
}
