import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import type { PlayState, Ruleset } from '../../engine/index.js';
import type { Entry } from '../../games/model/events.js';
import { isJsonObject } from '../../platform/json.js';
import { RECORD_FORMAT, RECORD_SCHEMA } from './schema.js';

export const RECORD_FAULTS = {
  MALFORMED: 'The record does not fit the schema.',
  NOT_ENDED: 'The game had not ended, so its secrets are not in the record.',
  OUT_OF_ORDER: 'The versions do not run 1, 2, 3…',
  COMMITMENT_MISMATCH: 'The seed does not hash to the commitment.',
  ILLEGAL_MOVE: 'The rules do not allow the move.',
  EVENTS_DIFFER: 'The events are not those that the seed and the move lead to.',
  IMPOSSIBLE_EVENT: 'The event cannot happen at that point of the game.',
  SUMMARY_DIFFERS: 'The ruleset, status or result is not that of the entries.',
} as const;

/** Why a record is refused. `entry` counts from 1, and is null for a fault outside the entries. */
export class RecordFault extends Error {
  constructor(
    readonly entry: number | null,
    readonly reason: keyof typeof RECORD_FAULTS,
    detail: string,
  ) {
    super(entry === null ? detail : `Entry ${entry}: ${detail}`);
  }
}

/** A record that fits the schema. Nothing else about it is known yet. */
export interface GameRecord {
  readonly id: string;
  readonly ruleset: Ruleset;
  readonly status: string;
  readonly result: PlayState['result'];
  readonly players: readonly { readonly id: string; readonly name: string }[];
  readonly entries: readonly Entry[];
}

type Written = Omit<GameRecord, 'entries'> & { entries: (Omit<Entry, 'at'> & { at: string })[] };

let fitsSchema: ValidateFunction<Written> | undefined;

export function readRecord(value: unknown): GameRecord {
  if (!isJsonObject(value) || value.format !== RECORD_FORMAT) {
    throw new RecordFault(
      null,
      'MALFORMED',
      `This is not a game record: its format must be ${RECORD_FORMAT}.`,
    );
  }
  fitsSchema ??= new Ajv({ discriminator: true, allowUnionTypes: true }).compile<Written>(
    RECORD_SCHEMA,
  );
  if (!fitsSchema(value)) throw schemaFault(fitsSchema.errors?.[0]);
  const entries = value.entries.map((entry, index) => {
    const at = new Date(entry.at);
    if (at.toJSON() !== entry.at)
      throw new RecordFault(index + 1, 'MALFORMED', 'at is not a real time.');
    return { ...entry, at: at.getTime() };
  });
  return { ...value, entries };
}

function schemaFault(error: ErrorObject | undefined): RecordFault {
  const [, index, path] = /^(?:\/entries\/(\d+))?\/?(.*)$/s.exec(error?.instancePath ?? '') ?? [];
  const { additionalProperty } = (error?.params ?? {}) as { additionalProperty?: string };
  const complaint =
    additionalProperty !== undefined
      ? `has an unknown field, ${JSON.stringify(additionalProperty.slice(0, 64))}`
      : error?.keyword === 'discriminator'
        ? 'is not a known type of event'
        : error?.message;
  const subject = path || (index ? 'it' : 'The record');
  return new RecordFault(index ? Number(index) + 1 : null, 'MALFORMED', `${subject} ${complaint}.`);
}
