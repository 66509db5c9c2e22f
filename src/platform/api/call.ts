import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { invalidInput } from '../errors.js';
import { isJsonObject, type JsonObject } from '../json.js';
import { fieldsOf, isInBody } from './input.js';
import { hasBody, kindOf, type Operation, operationOf } from './operation.js';
import { fromText, refuseUnknown, validated } from './validate.js';

/** What a REST request and a GraphQL context have in common. */
export interface Call {
  readonly headers: { readonly authorization?: string | undefined };
  readonly ip: string;
  readonly query?: unknown;
}

export function callOf<Kind extends Call = Call>(context: ExecutionContext): Kind {
  return context.getArgByIndex<Kind>(context.getType() === 'http' ? 0 : 2);
}

/** The operation's input, gathered from wherever its API carries it, and validated. */
export const Input = createParamDecorator((_: unknown, context): object => {
  const operation = operationOf(context);
  if (!operation?.input) throw new Error('@Input() needs an operation with an input class');
  const raw =
    context.getType() === 'http'
      ? fromRest(operation, context.getArgByIndex<FastifyRequest>(0))
      : fromGraphql(operation, context.getArgByIndex<JsonObject>(1));
  return validated(operation.input, raw);
});

function fromRest(operation: Operation, request: FastifyRequest): JsonObject {
  const fields = operation.input ? fieldsOf(operation.input) : [];
  const sent = hasBody(operation) ? (request.body ?? {}) : request.query;
  if (!isJsonObject(sent)) throw invalidInput('body', 'must be a JSON object.');
  if (!fields.some(({ body }) => body)) refuseUnknown(sent, fields.filter(isInBody));

  const raw: Record<string, unknown> = {};
  for (const field of fields) {
    const { name, path, header, body } = field;
    if (body) raw[name] = sent;
    else if (path) raw[name] = (request.params as JsonObject)[path];
    else if (header) raw[name] = fromText(field, request.headers[header.toLowerCase()]);
    else raw[name] = hasBody(operation) ? sent[name] : fromText(field, sent[name]);
  }
  return raw;
}

function fromGraphql(operation: Operation, args: JsonObject): JsonObject {
  const raw = { ...(kindOf(operation) === 'mutation' ? (args.input as JsonObject) : args) };
  for (const field of operation.input ? fieldsOf(operation.input) : []) {
    if (field.shape === 'position' || field.shape === 'document')
      raw[field.name] = fromText(field, raw[field.name]);
  }
  return raw;
}
