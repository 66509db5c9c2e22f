import type { SchemaObject } from 'ajv';
import type {
  DeclaredField,
  EventDeclaration,
  FieldShape,
} from '../../engine/flow/event-declaration.js';
import { GAMES, MODES, OPTIONS, PRESETS } from '../../engine/index.js';
import { ACTORS, EVENTS } from '../../games/model/events.js';
import { RESULT_REASONS, STATUSES } from '../../games/model/game.js';
import { RECORD_FORMATS } from '../../games/model/record.js';

function object(properties: Record<string, SchemaObject>, description?: string): SchemaObject {
  return {
    description,
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

function orNull({ type, enum: choices, ...rest }: SchemaObject): SchemaObject {
  return {
    type: [type, 'null'],
    ...rest,
    ...(choices ? { enum: [...(choices as string[]), null] } : {}),
  };
}

const INT = { type: 'integer', minimum: 0, maximum: 2 ** 31 - 1 };
const TEXT = { type: 'string', maxLength: 256 };
const ID = { type: 'string', pattern: '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' };
const TIME = {
  description: 'An RFC 3339 time. The service writes UTC with milliseconds.',
  type: 'string',
  pattern: String.raw`^\d{4}-\d\d-\d\d[Tt ]\d\d:\d\d:\d\d(\.\d{1,9})?([Zz]|[+-]\d\d:?\d\d)$`,
};
const BOT = { description: 'True for a bot account. Left out for a person.', type: 'boolean' };
const choice = (values: readonly string[]): SchemaObject => ({ type: 'string', enum: values });
/** Its values are the engine's to judge, since they depend on each other. */
const HOUSE = { type: 'object', propertyNames: choice(Object.keys(OPTIONS)) };
const TABLE = { game: choice(GAMES), seats: INT, teams: INT, mode: choice(MODES) };
const RULESET = {
  ...object({ ...TABLE, preset: choice(PRESETS.map(({ id }) => id)), house: HOUSE }),
  required: Object.keys(TABLE),
};
const LARGEST_DECK = OPTIONS.suits.max * 13 + OPTIONS.jokers.max;

const SCHEMAS = {
  string: TEXT,
  id: ID,
  int: INT,
  milliseconds: { ...INT, maximum: 2 ** 40 },
  boolean: { type: 'boolean' },
  metadata: { type: 'object' },
  ruleset: RULESET,
  options: HOUSE,
};

function schemaOf(shape: FieldShape): SchemaObject {
  if (typeof shape === 'string') return SCHEMAS[shape];
  return { type: 'array', maxItems: LARGEST_DECK, items: schemaOf(shape[0]) };
}

function fieldSchema({
  shape,
  about,
  nullable,
  concealable,
  known,
  bounds,
}: DeclaredField): SchemaObject {
  const schema = { description: about, ...(known ? choice(known) : schemaOf(shape)), ...bounds };
  return nullable || concealable ? orNull(schema) : schema;
}

/** A field that was added after a release is not in that release's records, so it may be absent. */
function eventSchema(type: string, { about, fields }: EventDeclaration): SchemaObject {
  const own = Object.entries(fields);
  const properties = Object.fromEntries(own.map(([name, field]) => [name, fieldSchema(field)]));
  const required = own.flatMap(([name, { formerly, optional }]) =>
    formerly === undefined && !optional ? name : [],
  );
  return {
    ...object({ type: { const: type }, ...properties }, about),
    required: ['type', ...required],
  };
}

const EVENT = {
  type: 'object',
  required: ['type'],
  discriminator: { propertyName: 'type' },
  oneOf: Object.entries(EVENTS).map(([type, declaration]) => eventSchema(type, declaration)),
};

const ENTRY = object(
  {
    version: INT,
    at: TIME,
    seat: orNull(INT),
    move: orNull(TEXT),
    by: choice(ACTORS),
    events: { type: 'array', minItems: 1, items: EVENT },
  },
  'One accepted command, and all that followed from it.',
);

/** The JSON Schema of a game record. Import checks against this very object. */
export const RECORD_SCHEMA: SchemaObject = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: RECORD_FORMATS.join(' and '),
  ...object(
    {
      format: {
        ...choice(RECORD_FORMATS),
        description: 'Records are written in the second. The first is still read.',
      },
      id: { ...ID, description: 'The game’s id where it was exported.' },
      ruleset: RULESET,
      status: choice(STATUSES),
      result: orNull(object({ winner: orNull(INT), reason: choice(RESULT_REASONS) })),
      players: {
        description: 'A name for each player id in the entries.',
        type: 'array',
        items: { ...object({ id: ID, name: TEXT, bot: BOT }), required: ['id', 'name'] },
      },
      entries: { type: 'array', minItems: 1, items: ENTRY },
    },
    'A game of Tock or Marbles, entry by entry.',
  ),
};
