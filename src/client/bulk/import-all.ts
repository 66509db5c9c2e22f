import { ApiError, type ErrorCode, isApiError } from '../errors.js';
import type { CallOptions } from '../options.js';
import type { Transport } from '../transport.js';
import type { GameRecord } from '../types.js';
import { type Document, documentsIn } from './documents.js';
import { type RecordSource, bytesOf } from './sources.js';

/** Any other refusal is not about the record, and would meet every one that follows. */
const OF_THE_RECORD = [400, 413, 422];

export interface ImportFailure {
  /** Where the record begins, counted from 1. Among records that are given as objects, its place. */
  readonly line: number;
  readonly code: ErrorCode;
  readonly message: string;
}

export interface ImportProgress {
  /** Of the record that has just been dealt with. */
  readonly line: number;
  /** Its copy. Null if it failed, or was imported before in another form, such as with other names. */
  readonly gameId: string | null;
  readonly failure: ImportFailure | null;
  /** The counts so far. A game that was there already counts as imported. */
  readonly imported: number;
  readonly failed: number;
}

export interface ImportOptions extends CallOptions {
  readonly onProgress?: (progress: ImportProgress) => void;
}

export interface ImportSummary {
  readonly imported: number;
  readonly failures: readonly ImportFailure[];
}

type Outcome = Pick<ImportProgress, 'gameId' | 'failure'>;

export async function importAll(
  http: Transport,
  source: RecordSource,
  options: ImportOptions,
): Promise<ImportSummary> {
  const failures: ImportFailure[] = [];
  let imported = 0;
  for await (const document of documentsIn(bytesOf(source))) {
    options.signal?.throwIfAborted();
    const outcome = await importOne(http, document, options);
    if (outcome.failure) failures.push(outcome.failure);
    else imported++;
    options.onProgress?.({ line: document.line, ...outcome, imported, failed: failures.length });
  }
  return { imported, failures };
}

async function importOne(
  http: Transport,
  document: Document,
  options: CallOptions,
): Promise<Outcome> {
  const failed = (code: ErrorCode, message: string): Outcome => ({
    gameId: null,
    failure: { line: document.line, code, message },
  });
  if ('fault' in document) return failed('INVALID_INPUT', document.fault);
  const body = document.value;
  if (!isRecord(body)) return failed('INVALID_RECORD', 'It is not a game record.');
  try {
    const { id } = await http.keyed({ ...options, idempotencyKey: keyOf(body) }, (api) =>
      api.POST('/v1/games/import', { body }),
    );
    return { gameId: id, failure: null };
  } catch (error) {
    // A record is verified before its key is looked at, so this is a sound copy of the same game.
    if (isApiError(error, 'IDEMPOTENCY_KEY_REUSED')) return { gameId: null, failure: null };
    if (error instanceof ApiError && OF_THE_RECORD.includes(error.status))
      return failed(error.code, error.message);
    throw error;
  }
}

/** The service checks the rest. */
function isRecord(value: unknown): value is GameRecord {
  return typeof value === 'object' && value !== null && 'entries' in value;
}

/** The same however the record was saved. Services store it, so it must never change. */
function keyOf({ id, entries }: GameRecord): string {
  const [created] =
    Array.isArray(entries) && Array.isArray(entries[0]?.events) ? entries[0].events : [];
  const commitment = created?.type === 'GameCreated' && created.commitment;
  return `import:${JSON.stringify([id, commitment]).replace(/\W/g, '').slice(0, 100)}`;
}
