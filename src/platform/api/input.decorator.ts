import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { invalidInput } from '../errors.js';
import { readEventId } from '../http/event-id.js';
import { isJsonObject, type JsonObject } from '../json.js';
import { fieldsOf, type InputField, isInBody, refuseUnknown } from './input.js';
import { hasBody, kindOf, type Operation, operationOf, parameterTypesOf } from './operation.js';
import { asNamedValue } from './tidying.js';

/** The operation's input, gathered from wherever its API carries it. `InputPipe` then checks it. */
export const Input = createParamDecorator(
  (_: unknown, context: ExecutionContext): JsonObject => {
    const operation = operationOf(context);
    const fields = operation.input ? fieldsOf(operation.input) : [];
    return context.getType() === 'http'
      ? fromRest(operation, fields, context.getArgByIndex<FastifyRequest>(0))
      : fromGraphql(operation, fields, context.getArgByIndex<JsonObject>(1));
  },
  [requireInputClass],
);

/** A pipe knows a parameter by its class, which an interface or an `import type` would hide. */
function requireInputClass(
  prototype: object,
  method: string | symbol | undefined,
  index: number,
): void {
  const type = parameterTypesOf(prototype, method)[index];
  if (type && fieldsOf(type).length > 0) return;
  throw new Error(
    `The @Input() of ${String(method)} must have a class with @In fields as its type`,
  );
}

function fromRest(
  operation: Operation,
  fields: readonly InputField[],
  request: FastifyRequest,
): JsonObject {
  const isBody = hasBody(operation);
  const sent = isBody ? (request.body ?? {}) : request.query;
  if (!isJsonObject(sent)) throw invalidInput('body', 'must be a JSON object.');
  if (!fields.some(({ body }) => body)) {
    const names = fields.filter(isInBody).map(({ name }) => name);
    refuseUnknown(isBody ? sent : withoutLanguage(sent), names);
  }

  const raw: Record<string, unknown> = {};
  for (const field of fields) {
    const { name, path, header, query, body } = field;
    if (body) raw[name] = { field: 'body', bytes: request.body ?? new Uint8Array() };
    else if (path) raw[name] = fromText(field, (request.params as JsonObject)[path]);
    else if (header) raw[name] = fromHeader(field, request.headers[header.toLowerCase()]);
    else if (query)
      raw[name] = fromText(field, unlessEmpty(field, (request.query as JsonObject)[name]));
    else raw[name] = isBody ? sent[name] : fromText(field, unlessEmpty(field, sent[name]));
  }
  return raw;
}

/** Any URL may have `lang`, which is no part of an operation's input. */
function withoutLanguage({ lang, ...rest }: JsonObject): JsonObject {
  return rest;
}

function fromGraphql(
  operation: Operation,
  fields: readonly InputField[],
  args: JsonObject,
): JsonObject {
  const raw = { ...(kindOf(operation) === 'mutation' ? (args.input as JsonObject) : args) };
  const isRead = operation.route.startsWith('GET');
  for (const field of fields) {
    if (isRead && !field.path) raw[field.name] = unlessEmpty(field, raw[field.name]);
    if (field.shape === 'position' || field.shape === 'document')
      raw[field.name] = fromText(field, raw[field.name]);
  }
  return raw;
}

/** A form sends the fields that were left blank, and so does many a URL template. */
function unlessEmpty({ optional }: InputField, value: unknown): unknown {
  return optional && value === '' ? undefined : value;
}

/** An empty idempotency key is refused, since its sender believes that a repeat is safe. */
function fromHeader(field: InputField, value: unknown): unknown {
  if (field.shape === 'string') return value;
  const text = field.header === 'Last-Event-ID' ? readEventId(value).position : value;
  return fromText(field, unlessEmpty(field, text));
}

/** Reads a value that came as text. What does not fit is left as it is, to be refused by name. */
function fromText({ name, shape }: InputField, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (shape === 'document') return { field: name, bytes: Buffer.from(value) };
  const text = asNamedValue(value);
  if ((shape === 'int' || shape === 'position') && /^-?\d+$/.test(text)) return Number(text);
  if (shape === 'float' && /^-?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(text)) return Number(text);
  if (shape === 'boolean' && /^(true|false)$/.test(text)) return text === 'true';
  return value;
}
