import type { Type } from '@nestjs/common';
import { validateSync } from 'class-validator';
import { invalidInput } from '../errors.js';
import { type JsonObject, parseJson } from '../json.js';
import { fieldsOf, type InputField } from './input.js';
import { isList } from './shape.js';

const OPTIONS = { stopAtFirstError: true, forbidUnknownValues: false };

/** Makes an instance of an input class from raw values, or throws an error that names the field. */
export function validated<T extends object>(type: Type<T>, raw: JsonObject, prefix = ''): T {
  const fields = fieldsOf(type);
  refuseUnknown(raw, fields, prefix);
  const input = Object.assign(new type(), raw);

  const [fault] = validateSync(input, OPTIONS);
  if (fault) {
    const broken = Object.values(fault.constraints ?? {})[0];
    const complaint = (fault.value ?? null) === null ? 'is required' : broken;
    throw invalidInput(prefix + fault.property, `${complaint}.`);
  }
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
