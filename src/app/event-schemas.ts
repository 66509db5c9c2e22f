import { EVENTS } from '../games/model/events.js';
import { refTo, type Schema, type Spec } from '../platform/http/openapi.js';

const TYPE = { type: 'string', description: 'The type of event.' };

/**
 * Describes events twice over, to the same effect: as the union `GameEvent`, for languages that have
 * unions, and as subclasses of `GameEventBase`, for those that have none.
 */
export function describeEvents({ components: { schemas } }: Spec): void {
  const known = Object.keys(EVENTS);
  const types = [...known, 'UnknownEvent'];
  const discriminator = {
    propertyName: 'type',
    mapping: Object.fromEntries(types.map((type) => [type, refTo(type)])),
  };
  const base = [{ $ref: refTo('GameEventBase') }];

  schemas.GameEvent = {
    description: schemas.GameEvent?.description,
    oneOf: types.map((type) => ({ $ref: refTo(type) })),
    discriminator,
  };
  schemas.UnknownEvent = eventOtherThan(known);
  schemas.GameEventBase = {
    type: 'object',
    description: 'What every `GameEvent` has.',
    required: ['type'],
    properties: { type: TYPE },
    discriminator,
  };
  for (const type of types) schemas[type] = { ...schemas[type], allOf: base };

  // NSwag can make no type of a reference to a union, but takes the first of a `oneOf` beside it.
  const unknown = { $ref: refTo('UnknownEvent') };
  const knownOrNot = [{ allOf: base, not: unknown }, unknown];
  for (const { properties = {} } of Object.values(schemas)) {
    for (const { items } of Object.values(properties))
      if (items?.$ref === refTo('GameEvent')) items.oneOf = knownOrNot;
  }
}

/** Keeps the set of events open, so that today's spec accepts what a later release sends. */
function eventOtherThan(types: readonly string[]): Schema {
  const type = { ...TYPE, not: { enum: types } };
  return {
    type: 'object',
    description: 'Stands for any event that is added after this spec, whatever its `type` is.',
    required: ['type'],
    properties: { type },
  };
}
