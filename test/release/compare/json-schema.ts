/**
 * Finds what a change to a JSON Schema breaks. A value that programs send must still be accepted,
 * and one that they read must hold no surprise. Unions told apart by `type` may gain members.
 */
import { isDeepStrictEqual } from 'node:util';

export const SENT = { isSent: true, isRead: false };
export const READ = { isSent: false, isRead: true };
export const SENT_AND_READ = { isSent: true, isRead: true };

const ANY_TYPE = ['null', 'boolean', 'integer', 'number', 'string', 'array', 'object'];
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const FORMS = ['pattern', 'format', 'multipleOf', 'uniqueItems', 'not', 'if', 'prefixItems'];

/** `documents` are the released and today's, in which `$ref`s are looked up. */
export function schemaComparer(documents, use) {
  const underWay = [];

  function compare(released, today, at) {
    if (underWay.some(([a, b]) => a === released && b === today)) return [];
    underWay.push([released, today]);
    const [was, is] = [flatten(released, documents[0]), flatten(today, documents[1])];
    const breaks = [...ownBreaks(was, is, use)].map((it) => `${at}: ${it}`);

    for (const [name, property] of Object.entries(was.properties)) {
      const kept = is.properties[name];
      if (kept) breaks.push(...compare(property, kept, `${at}.${name}`));
      else breaks.push(`${at}.${name}: removed`);
    }
    for (const [tag, member] of was.members) {
      const kept = is.members.get(tag);
      if (kept) breaks.push(...compare(member, kept, `${at}<${tag}>`));
      else breaks.push(`${at}<${tag}>: removed`);
    }
    if (was.items || is.items) breaks.push(...compare(was.items ?? {}, is.items ?? {}, `${at}[]`));
    underWay.pop();
    return breaks;
  }
  return compare;
}

function* ownBreaks(was, is, { isSent, isRead }) {
  if (isSent) {
    for (const type of typesBeyond(was, is)) yield `no longer takes ${type}`;
    for (const value of valuesBeyond(was, is)) yield `no longer takes ${value}`;
    for (const name of without(is.required, was.required)) yield `now requires ${name}`;
    for (const key of LOWER_BOUNDS) if (is[key] > (was[key] ?? -Infinity)) yield `${key} is higher`;
    for (const key of UPPER_BOUNDS) if (is[key] < (was[key] ?? Infinity)) yield `${key} is lower`;
    for (const key of FORMS)
      if (key in is && !isDeepStrictEqual(is[key], was[key])) yield `has a new ${key}`;
    if (is.additionalProperties === false && was.additionalProperties !== false)
      yield 'no longer takes other properties';
    if (is.members.size > 0 && was.members.size === 0) yield 'now takes only some shapes';
  }
  if (isRead) {
    for (const type of typesBeyond(is, was)) yield `may now be ${type}`;
    for (const name of without(was.required, is.required))
      if (name in is.properties) yield `may now lack ${name}`;
    if (was.format && was.format !== is.format) yield `is no longer a ${was.format}`;
  }
  // What is both sent and read lists its values only to refuse others, so that list may grow.
  if (isRead && !isSent) for (const value of valuesBeyond(is, was)) yield `may now be ${value}`;
}

function typesBeyond(schema, other) {
  const allowed = other.types ?? ANY_TYPE;
  const covered = allowed.includes('number') ? [...allowed, 'integer'] : allowed;
  return without(schema.types ?? ANY_TYPE, covered);
}

function valuesBeyond(schema, other) {
  if (!other.values) return [];
  if (!schema.values) return ['unlisted values'];
  // Null is judged as a type.
  return without(schema.values, [...other.values, null]).map((it) => JSON.stringify(it));
}

function without(list, others) {
  return list.filter((it) => !others.includes(it));
}

/** One schema with no `$ref`, `allOf` or "or null", and with a union's members by their tags. */
function flatten(schema, document) {
  const { $ref, allOf = [], oneOf, anyOf, type, ...own } = schema;
  // A choice beside a reference only restates it, for NSwag.
  const choices = $ref ? [] : (oneOf ?? anyOf ?? []);
  const members = choices.filter((it) => it.type !== 'null');
  const parts = [
    ...($ref ? [lookUp($ref, document)] : []),
    ...allOf,
    ...(members.length === 1 ? members : []),
  ].map((it) => flatten(it, document));

  const flat = Object.assign({ members: new Map() }, ...parts, own);
  flat.properties = Object.assign({}, ...[...parts, own].map((it) => it.properties));
  flat.required = [...parts, own].flatMap((it) => it.required ?? []);
  flat.values = 'const' in flat ? [flat.const] : flat.enum;
  if (members.length > 1) {
    flat.members = new Map(members.map((it) => [tagOf(flatten(it, document), document), it]));
    flat.types = [...new Set(members.flatMap((it) => flatten(it, document).types ?? ANY_TYPE))];
  }
  if (type) flat.types = [type].flat();
  else if ('const' in own)
    flat.types = [Number.isInteger(own.const) ? 'integer' : typeof own.const];
  if (members.length < choices.length) flat.types &&= [...flat.types, 'null'];
  return flat;
}

function tagOf({ properties, types }, document) {
  return String((properties.type && flatten(properties.type, document).values) ?? types);
}

export function lookUp(reference, document) {
  return reference
    .split('/')
    .slice(1)
    .reduce((node, key) => node[key], document);
}
