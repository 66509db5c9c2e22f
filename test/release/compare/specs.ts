import { buildSchema, findBreakingChanges } from 'graphql';
import { lookUp, READ, schemaComparer, SENT, SENT_AND_READ } from './json-schema.js';

export function graphqlBreaks(released, today) {
  return findBreakingChanges(buildSchema(released), buildSchema(today)).map((it) => it.description);
}

/** Old records must still be taken, and programs that read records must understand new ones. */
export function recordBreaks(released, today) {
  return schemaComparer([released, today], SENT_AND_READ)(released, today, 'record');
}

export function openApiBreaks(released, today) {
  const sent = schemaComparer([released, today], SENT);
  const read = schemaComparer([released, today], READ);
  return [
    ...sectionBreaks('paths', released, today, { request: sent, response: read }),
    // A webhook's request is the service's, and its response the program's.
    ...sectionBreaks('webhooks', released, today, { request: read, response: sent }),
    // Generated clients name their types after these.
    ...Object.keys(released.components.schemas)
      .filter((name) => !(name in today.components.schemas))
      .map((name) => `schema ${name}: removed`),
  ];
}

function* sectionBreaks(section, released, today, compare) {
  for (const [path, methods] of Object.entries(released[section] ?? {})) {
    for (const [method, operation] of Object.entries(methods)) {
      const kept = today[section]?.[path]?.[method];
      const breaks = kept
        ? operationBreaks(inFull(operation, released), inFull(kept, today), compare)
        : ['removed'];
      for (const found of breaks) yield `${operation.operationId} ${found}`;
    }
  }
}

function inFull(operation, document) {
  const resolved = (node) => (node?.$ref ? lookUp(node.$ref, document) : node);
  const security = operation.security ?? document.security ?? [];
  const keyOf = (it) => `${it.in} ${it.in === 'header' ? it.name.toLowerCase() : it.name}`;
  return {
    operationId: operation.operationId,
    ways: security.length === 0 ? [''] : security.map((it) => Object.keys(it).join()),
    parameters: new Map((operation.parameters ?? []).map(resolved).map((it) => [keyOf(it), it])),
    body: resolved(operation.requestBody),
    responses: new Map(Object.entries(operation.responses).map(([n, it]) => [n, resolved(it)])),
  };
}

function* operationBreaks(was, is, compare) {
  if (was.operationId !== is.operationId) yield `is now named ${is.operationId}`;
  for (const way of was.ways)
    if (!is.ways.includes(way)) yield `can no longer be called with ${way || 'no token'}`;

  for (const [key, parameter] of was.parameters) {
    const kept = is.parameters.get(key);
    yield* kept ? compare.request(parameter.schema, kept.schema, key) : [`${key}: removed`];
  }
  for (const [key, { required }] of is.parameters)
    if (required && !was.parameters.get(key)?.required) yield `${key}: now required`;

  if (is.body?.required && !was.body?.required) yield 'body: now required';
  if (!(isRecord(was.body) && isRecord(is.body)))
    yield* contentBreaks(was.body, is.body, compare.request, 'body');

  for (const [status, response] of was.responses) {
    const kept = is.responses.get(status);
    yield* kept ? contentBreaks(response, kept, compare.response, status) : [`${status}: removed`];
    for (const header of Object.keys(response.headers ?? {}))
      if (kept && !kept.headers?.[header]) yield `${status} header ${header}: removed`;
  }
}

/** The spec describes a record as it is given. What is taken as one is in the record's own schema. */
function isRecord(body) {
  return body?.content['application/json']?.schema.$ref === '#/components/schemas/GameRecord';
}

function* contentBreaks(was, is, compare, at) {
  for (const [mediaType, { schema }] of Object.entries(was?.content ?? {})) {
    const kept = is?.content?.[mediaType];
    yield* kept ? compare(schema ?? {}, kept.schema ?? {}, at) : [`${at} ${mediaType}: removed`];
  }
}
