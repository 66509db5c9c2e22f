import { applyDecorators, type Type } from '@nestjs/common';
import { Field, ObjectType } from '@nestjs/graphql';
import { ApiProperty, type ApiPropertyOptions, ApiSchema } from '@nestjs/swagger';
import { graphqlTypeOf, openapiTypeOf, type Shape } from './shape.js';

export interface OutOptions {
  readonly nullable?: boolean;
  /** Left out of a REST answer unless it was asked for. */
  readonly optional?: boolean;
  readonly example?: unknown;
  /** Today's values of an open set. They are described, not enumerated, so that more can come. */
  readonly known?: readonly string[];
  /** The field's only value, by which OpenAPI tells the types of a union apart. */
  readonly constant?: string;
  readonly only?: 'graphql';
}

/** For an answer that has a form of its own in each API, as a page has. */
export interface OutputTypes {
  readonly rest: Type<object>;
  readonly graphql: Type<object>;
}

/** Names a class of answers in both specs. */
export function OutputType(name: string, description: string, parent?: Type): ClassDecorator {
  return applyDecorators(
    ObjectType(name, { description, implements: parent }),
    ApiSchema({ name, description }),
  );
}

/** Marks a class that only lends its fields to others. */
export function OutputFields(): ClassDecorator {
  return ObjectType({ isAbstract: true });
}

/** Describes a field of an answer in both specs. */
export function Out(shape: Shape, about: string, options: OutOptions = {}): PropertyDecorator {
  const { nullable = false, optional = false, known, constant, example = known?.[0] } = options;
  const description = known ? `${about} So far: ${codeList(known)}.` : about;
  const schema = { ...openapiTypeOf(shape), description, example, required: !optional };
  const field = Field(() => graphqlTypeOf(shape), { description, nullable });
  if (options.only) return field;
  return applyDecorators(
    field,
    ApiProperty({
      ...schema,
      ...(nullable && { nullable }),
      ...(constant && { enum: [constant] }),
    } as ApiPropertyOptions),
  );
}

export function codeList(values: readonly string[]): string {
  return values.map((value) => `\`${value}\``).join(', ');
}

/** Declares a class of answers from data, for types that follow from a table or another type. */
export function derivedType(
  name: string,
  description: string,
  fields: Readonly<Record<string, PropertyDecorator>>,
  parent?: Type,
): Type<object> {
  const type = Object.defineProperty(class {}, 'name', { value: name });
  for (const [key, decorate] of Object.entries(fields)) decorate(type.prototype, key);
  OutputType(name, description, parent)(type);
  return type;
}
