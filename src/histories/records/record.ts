import { Ajv, type DefinedError, type ErrorObject, type ValidateFunction } from 'ajv';
import type { PlayState, Ruleset } from '../../engine/index.js';
import { type Entry, upcast } from '../../games/model/events.js';
import { RECORD_FORMATS, type RecordedPlayer } from '../../games/model/record.js';
import { isJsonObject } from '../../platform/json.js';
import { RECORD_SCHEMA } from './schema.js';

export const INVALID_RECORD_REASONS = {
  MALFORMED: 'The record does not fit the schema.',
  NOT_ENDED: 'The game had not ended, so its secrets are not in the record.',
  OUT_OF_ORDER: 'The versions do not run 1, 2, 3…',
  COMMITMENT_MISMATCH: 'The seed does not hash to the commitment.',
  ILLEGAL_MOVE: 'The rules do not allow the move.',
  EVENTS_DIFFER: 'The events are not those that the seed and the move lead to.',
  IMPOSSIBLE_EVENT: 'The event cannot happen at that point of the game.',
  TOO_LARGE: 'The game is past a limit on its log or its entropy, so it cannot be imported.',
  SUMMARY_DIFFERS: 'The ruleset, status or result is not that of the entries.',
} as const;

/** Why a record is refused. `entry` counts from 1, and is null for a fault outside the entries. */
export class InvalidRecord extends Error {
  constructor(
    readonly entry: number | null,
    readonly reason: keyof typeof INVALID_RECORD_REASONS,
    detail: string,
  ) {
    super(entry === null ? detail : `Entry ${entry}: ${detail}`);
  }
}

/** A record that fits the schema. Nothing else about it is known yet. */
export interface GameRecord {
  readonly format: string;
  readonly id: string;
  readonly ruleset: Ruleset;
  readonly status: string;
  readonly result: PlayState['result'];
  readonly players: readonly RecordedPlayer[];
  readonly entries: readonly Entry[];
}

type Written = Omit<GameRecord, 'entries'> & { entries: (Omit<Entry, 'at'> & { at: string })[] };

let fitsSchema: ValidateFunction<Written> | undefined;

export function readRecord(value: unknown): GameRecord {
  if (!isJsonObject(value) || !RECORD_FORMATS.some((format) => format === value.format)) {
    throw new InvalidRecord(
      null,
      'MALFORMED',
      `This is not a game record: its format must be ${RECORD_FORMATS.join(' or ')}.`,
    );
  }
  fitsSchema ??= new Ajv({ discriminator: true, allowUnionTypes: true }).compile<Written>(
    RECORD_SCHEMA,
  );
  if (!fitsSchema(value)) throw schemaViolation(fitsSchema.errors?.[0]);
  const entries = value.entries.map((entry, index) => {
    const [at, day] = [Date.parse(entry.at), entry.at.slice(0, 10)];
    // `Date` takes 30 February for a day in March.
    if (isPlausibleTime(at) && new Date(day).toJSON()?.startsWith(day))
      return { ...entry, at, events: entry.events.map(upcast) };
    throw new InvalidRecord(index + 1, 'MALFORMED', 'at is not a real time.');
  });
  return { ...value, entries };
}

export function isPlausibleTime(time: number): boolean {
  return time >= 0 && time < Date.UTC(9999, 0);
}

function schemaViolation(error: ErrorObject | undefined): InvalidRecord {
  const [, index, path] = /^(?:\/entries\/(\d+))?\/?(.*)$/s.exec(error?.instancePath ?? '') ?? [];
  const subject = path || (index ? 'it' : 'The record');
  const detail = `${subject} ${error ? complaintOf(error as DefinedError) : 'is malformed'}.`;
  return new InvalidRecord(index ? Number(index) + 1 : null, 'MALFORMED', detail);
}

function complaintOf(error: DefinedError): string | undefined {
  switch (error.keyword) {
    case 'additionalProperties':
      return `has an unknown field, ${JSON.stringify(error.params.additionalProperty.slice(0, 64))}`;
    case 'discriminator':
      return 'is not a known type of event';
    case 'enum':
      return `must be one of ${error.params.allowedValues.join(', ')}`;
    default:
      return error.message;
  }
}
