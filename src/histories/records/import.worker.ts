/** Reads, verifies and packs a record. That can take a second, so it is done off the request thread. */
import { playerIdsIn } from '../../games/model/events.js';
import { LARGEST_IMPORT } from '../../games/model/log-limits.js';
import type { RecordedPlayer } from '../../games/model/record.js';
import { parametersOf } from '../../games/store/commit-statement.js';
import { keyOf } from '../../games/store/idempotency-key.js';
import {
  type IdempotencyKey,
  newStoredGame,
  type Step,
  type StoredGame,
} from '../../games/store/stored-game.js';
import type { Tenant } from '../../identity/tenant.js';
import { nth } from '../../lib/lists.js';
import { hasLength, isStorableText } from '../../lib/text.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { isJsonObject, parseJson, type UnparsedJson } from '../../platform/json.js';
import { LONGEST_NAME, NAME_PATTERN } from '../../players/name-rules.js';
import { type GameRecord, InvalidRecord, readRecord } from './record.js';
import { verifiedSteps } from './verify.js';

export interface ImportRequest {
  readonly playerId: string;
  readonly tenant: Tenant;
  readonly idempotencyKey: string | null;
  readonly record: UnparsedJson;
}

export interface PreparedImport {
  readonly game: StoredGame;
  readonly key: IdempotencyKey | null;
  /** For the statement that commits it. */
  readonly parameters: string[];
}

export function prepareImport(request: ImportRequest): PreparedImport {
  try {
    return prepared(request);
  } catch (error) {
    if (!(error instanceof InvalidRecord)) throw error;
    const { message, entry, reason } = error;
    throw new ApiError('INVALID_RECORD', message, { entry, reason });
  }
}

function prepared({
  playerId,
  tenant,
  idempotencyKey,
  record: { field, bytes },
}: ImportRequest): PreparedImport {
  const value = bytes.length > 0 ? (parseJson(field, bytes) ?? {}) : {};
  if (!isJsonObject(value)) throw invalidInput(field, 'must be a JSON object.');
  const record = readRecord(value);
  requireWithinLimits(record);
  const steps: Step[] = [...verifiedSteps(record)];
  const labels = labelsOf(record);

  const game = newStoredGame(nth(steps, steps.length - 1).state, tenant, playerId);
  const input = { idempotencyKey, record: value };
  const key = keyOf(playerId, 'import', input);
  const change = { before: null, after: game, steps, notices: [], key, labels };
  return { game, key, parameters: parametersOf([change], () => [], Date.now()) };
}

function requireWithinLimits({ entries }: GameRecord): void {
  const refuse = (index: number, detail: string): never => {
    throw new InvalidRecord(index + 1, 'TOO_LARGE', detail);
  };
  const most = LARGEST_IMPORT;
  let entropy = 0;
  for (const [index, { events }] of entries.entries()) {
    entropy += events.filter((event) => 'entropy' in event && event.entropy !== null).length;
    if (index >= most.entries) refuse(index, `A game has at most ${most.entries} entries.`);
    if (events.length > most.eventsInEntry)
      refuse(index, `An entry has at most ${most.eventsInEntry} events.`);
    if (entropy > most.entropy)
      refuse(index, `A game takes entropy at most ${most.entropy} times.`);
  }
}

function labelsOf({ players, entries }: GameRecord): Required<RecordedPlayer>[] {
  const named = new Map(players.map((it) => [it.id, it]));
  return playerIdsIn(entries).map((id) => {
    const { name = 'Unnamed player', bot = false } = named.get(id) ?? {};
    if (isStorableText(name) && hasLength(name, 1, LONGEST_NAME) && NAME_PATTERN.regex.test(name))
      return { id, name, bot };
    const rule = `visible text on one line, with no control characters, and at most ${LONGEST_NAME} long`;
    throw new InvalidRecord(null, 'MALFORMED', `The name of player ${id} must be ${rule}.`);
  });
}
