import type { DataSource, EntityManager } from 'typeorm';
import { EntryRow } from '../games/store/entry.entity.js';
import { GameRow, LabelRow } from '../games/store/game.entity.js';
import { entryOf, stepsOf } from '../games/store/log.store.js';
import type { Projection } from '../games/store/projection.js';
import {
  newRevision,
  newStoredGame,
  type Step,
  type StoredGame,
} from '../games/store/stored-game.js';
import { InvalidRecord } from '../histories/records/record.js';
import { checkEntry } from '../histories/records/verify.js';
import type { Tenant } from '../identity/tenant.js';
import { nth } from '../lib/lists.js';
import type { Database } from '../platform/database/database.js';
import { isOutage, reasonOf } from '../platform/database/failures.js';
import { PlayerRow } from '../players/player.entity.js';
import type { Progress } from './progress.js';

const GAMES_AT_ONCE = 200;

/** A game that has lost its row, or its first entry, is still found by the other. */
const NEXT_GAMES = `
  (SELECT game_id AS id FROM entries WHERE version = 1 AND game_id > $1 ORDER BY game_id LIMIT $2)
  UNION (SELECT id FROM games WHERE id > $1 ORDER BY id LIMIT $2)
  ORDER BY id LIMIT $2`;

const COUNT_GAMES = `
  SELECT count(*)::int AS total
  FROM (SELECT game_id FROM entries WHERE version = 1 UNION SELECT id FROM games) AS ids`;

/**
 * Recomputes every projection from the log, a game at a time. Instances may keep running. A game
 * that cannot be rebuilt is left as it was and given to `onSkip`, and fails the whole at its end.
 */
export async function rebuild(
  { source }: Database,
  projections: readonly Projection[],
  progress: Progress,
  onSkip?: (gameId: string, reason: string) => void,
): Promise<number> {
  const { total } = nth(await source.query<{ total: number }[]>(COUNT_GAMES), 0);
  // Only a rebuild looks for members by game, so only it pays for the index.
  await source.query('CREATE INDEX IF NOT EXISTS members_rebuilding ON members (game_id)');
  let [done, skipped] = [0, 0];
  for await (const id of gameIds(source)) {
    try {
      await source.transaction((manager) => rebuildGame(manager, projections, id));
      done++;
    } catch (error) {
      if (isOutage(error)) throw error;
      skipped++;
      onSkip?.(id, reasonOf(error));
    }
    progress(done, total - skipped);
  }
  await source.query('DROP INDEX IF EXISTS members_rebuilding');
  for (const projection of projections) await projection.finish?.(source);
  if (skipped > 0) throw new Error(`${skipped} of ${done + skipped} games could not be rebuilt.`);
  return done;
}

async function* gameIds(source: DataSource): AsyncGenerator<string> {
  for (let last = '00000000-0000-0000-0000-000000000000'; ;) {
    const games = await source.query<{ id: string }[]>(NEXT_GAMES, [last, GAMES_AT_ONCE]);
    if (games.length === 0) return;
    for (const { id } of games) yield (last = id);
  }
}

async function rebuildGame(
  manager: EntityManager,
  projections: readonly Projection[],
  gameId: string,
): Promise<void> {
  const row = await manager.findOne(GameRow, {
    where: { id: gameId },
    lock: { mode: 'pessimistic_write' },
  });
  if (!row && (await manager.existsBy(LabelRow, { gameId }))) {
    throw new Error('It was imported, and only its lost row said by whom. Restore a backup.');
  }
  const entries = await manager.find(EntryRow, { where: { gameId }, order: { version: 'ASC' } });
  const steps = replay(entries);
  const { state } = nth(steps, steps.length - 1);
  requireLawful(steps);
  // A game whose row is lost gets new codes.
  const stored = row ?? newStoredGame(state, await tenantOfPlayer(manager, state.settings.hostId));
  const game: StoredGame = { ...stored, id: gameId, revision: newRevision(), state };

  for (const projection of projections) await projection.rebuildGame(manager, game, steps);
}

/** Judges each entry as `marbled verify` does. The verifier's own words may quote a hand. */
function requireLawful(steps: readonly Step[]): void {
  try {
    for (const [index, { entry }] of steps.entries())
      checkEntry(entry, steps[index - 1]?.state ?? null);
  } catch (cause) {
    if (!(cause instanceof InvalidRecord)) throw cause;
    const problem = `Entry ${cause.entry} of its log breaks the rules (${cause.reason}).`;
    throw new Error(problem, { cause });
  }
}

async function tenantOfPlayer(manager: EntityManager, id: string): Promise<Tenant> {
  return { applicationId: (await manager.findOneBy(PlayerRow, { id }))?.applicationId ?? null };
}

/** Folds a whole log. Its error names the entry at fault, and quotes nothing: that may be a hand. */
export function replay(entries: readonly EntryRow[]): Step[] {
  if (entries.length === 0) throw new Error('Its log is empty.');
  const steps: Step[] = [];
  for (const [index, entry] of entries.entries()) {
    if (entry.version !== index + 1) throw new Error(`Its log lacks entry ${index + 1}.`);
    try {
      steps.push(...stepsOf(steps.at(-1)?.state ?? null, [entryOf(entry)]));
    } catch (cause) {
      throw new Error(`Entry ${entry.version} of its log cannot be read.`, { cause });
    }
  }
  return steps;
}
