import type { Type } from '@nestjs/common';
import { invalidInput } from '../errors.js';
import { type JsonObject, parseJson } from '../json.js';
import { fieldsOf, type InputField } from './input.js';
import { isList } from './shape.js';

/** Makes an instance of an input class from raw values, or throws an error that names the field. */
export function validated<T extends object>(type: Type<T>, raw: JsonObject, prefix = ''): T {
  const fields = fieldsOf(type);
  refuseUnknown(raw, fields, prefix);
  const faulty = fields.filter((field) => complaintAbout(field, raw));
  // A request's own fields are named before those that it shares with others.
  const shared = faulty.length > 1 ? fieldsOf(Object.getPrototypeOf(type) as Type) : [];
  const fault = faulty.find((field) => !shared.includes(field)) ?? faulty[0];
  if (fault) throw invalidInput(prefix + fault.name, `${complaintAbout(fault, raw)}.`);

  const input = Object.assign(new type(), raw);
  for (const { name, shape } of fields) {
    const inner = isList(shape) ? shape[0] : shape;
    const value = raw[name];
    if (typeof inner !== 'function' || !value) continue;
    const nested = Array.isArray(value)
      ? value.map((item: JsonObject, index) =>
          validated(inner, item, `${prefix}${name}[${index}].`),
        )
      : validated(inner, value as JsonObject, `${prefix}${name}.`);
    Object.assign(input, { [name]: nested });
  }
  return input;
}

function complaintAbout(
  { name, optional, rules }: InputField,
  raw: JsonObject,
): string | undefined {
  const value = raw[name] ?? null;
  if (value === null) return optional ? undefined : 'is required';
  return rules.find(({ holds }) => !holds(value))?.complaint;
}

export function refuseUnknown(raw: JsonObject, fields: readonly InputField[], prefix = ''): void {
  const unknown = Object.keys(raw).find((key) => !fields.some(({ name }) => name === key));
  if (unknown === undefined) return;
  const known = fields.map(({ name }) => name).join(', ') || 'none';
  throw invalidInput(prefix + unknown.slice(0, 64), `is not a known field. Known here: ${known}.`);
}

/** Reads a value that came as text. What does not fit is left as it is, to be refused by name. */
export function fromText({ name, shape }: InputField, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if ((shape === 'int' || shape === 'position') && /^-?\d+$/.test(value)) return Number(value);
  if (shape === 'document') return parseJson(name, Buffer.from(value));
  return value;
}
