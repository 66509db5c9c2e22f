import { type ArgumentMetadata, Injectable, type PipeTransform, type Type } from '@nestjs/common';
import {
  getMetadataStorage,
  isISO8601,
  isRFC3339,
  validate,
  type ValidationError,
} from 'class-validator';
import { type Detail, invalidInput } from '../errors.js';
import { isJsonObject, type JsonObject } from '../json.js';
import { fieldsOf, refuseUnknown } from './input.js';
import { isList, itemShapeOf, type Shape } from './shape.js';
import { tidied } from './tidying.js';

/** Runs class-validator on every parameter whose class has its decorators, in both APIs. */
@Injectable()
export class InputPipe implements PipeTransform {
  private readonly names = new Map<Type, readonly string[]>();

  transform(value: unknown, { metatype }: ArgumentMetadata): unknown {
    if (!metatype || this.namesIn(metatype).length === 0) return value;
    if (!isJsonObject(value)) throw invalidInput('body', 'must be a JSON object.');
    return this.instanceOf(metatype, value, '');
  }

  /** Goes a level at a time, so that no item of a list is looked at until the list has passed. */
  private async instanceOf(type: Type, raw: JsonObject, prefix: string): Promise<object> {
    refuseUnknown(raw, this.namesIn(type), prefix);
    const input = Object.assign(new type() as Record<string, unknown>, raw);
    const given = fieldsOf(type).filter(({ name }) => raw[name]);
    for (const field of given)
      input[field.name] = withDates(field.shape, tidied(field, raw[field.name]));

    const [error] = await validate(input, { stopAtFirstError: true });
    if (error) throw invalidInput(prefix + error.property, complaintOf(error));

    for (const { name, shape } of given) {
      if (typeof itemShapeOf(shape) === 'function')
        input[name] = await this.nested(shape, raw[name], prefix + name);
    }
    return input;
  }

  private async nested(shape: Shape, value: unknown, path: string): Promise<unknown> {
    if (!isList(shape)) return this.instanceOf(shape as Type, value as JsonObject, `${path}.`);
    const items: unknown[] = [];
    for (const [index, item] of (value as unknown[]).entries())
      items.push(await this.nested(shape[0], item, `${path}[${index}]`));
    return items;
  }

  /** The fields of a class that have a decorator. Any other is refused. */
  private namesIn(type: Type): readonly string[] {
    let names = this.names.get(type);
    if (!names) {
      const checks = getMetadataStorage().getTargetValidationMetadatas(type, '', true, false);
      names = [...new Set(checks.map(({ propertyName }) => propertyName))];
      this.names.set(type, names);
    }
    return names;
  }
}

/** GraphQL reads a time itself. JSON has none, so REST's is read here. */
function withDates(shape: Shape, value: unknown): unknown {
  if (itemShapeOf(shape) !== 'time') return value;
  if (isList(shape))
    return Array.isArray(value) ? value.map((it) => withDates(shape[0], it)) : value;
  const text = typeof value === 'string' && value.toUpperCase();
  return text && isRFC3339(text) && isISO8601(text, { strict: true }) ? new Date(text) : value;
}

/** Ours come in a context. class-validator's own messages begin with the field, which the error names already. */
function complaintOf({
  property,
  value,
  constraints = {},
  contexts = {},
}: ValidationError): Detail {
  const [context] = Object.values<{ why?: Detail | ((value: unknown) => Detail) }>(contexts);
  if (context?.why) return typeof context.why === 'function' ? context.why(value) : context.why;
  const [message = 'is not valid'] = Object.values(constraints);
  return `${message.startsWith(`${property} `) ? message.slice(property.length + 1) : message}.`;
}
