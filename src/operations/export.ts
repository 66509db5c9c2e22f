import type { DataSource } from 'typeorm';
import { playerIdsIn } from '../games/model/events.js';
import { hasEnded } from '../games/model/game.js';
import { recordOf, shownTo } from '../games/model/record.js';
import { EntryRow } from '../games/store/entry.entity.js';
import { ENDED_STATUSES } from '../games/store/member.store.js';
import { nth } from '../lib/lists.js';
import type { Database } from '../platform/database/database.js';
import { isOutage, reasonOf } from '../platform/database/failures.js';
import { NAMELESS, playerIn } from '../players/names.js';
import type { PlayerRow } from '../players/player.entity.js';
import type { Progress } from './progress.js';
import { replay } from './rebuild.js';

const GAMES_AT_ONCE = 200;

const COUNT_GAMES = 'SELECT count(*)::int AS total FROM games WHERE status = ANY ($1)';

const NEXT_GAMES = `
  SELECT id, imported_by IS NOT NULL AS "isImport" FROM games
  WHERE status = ANY ($1) AND id > $2 ORDER BY id LIMIT $3`;

const NAMES = 'SELECT id, name, bot FROM players WHERE id = ANY ($1)';
const LABELS = 'SELECT player_id AS id, name, bot FROM labels WHERE game_id = $1';

interface EndedGame {
  readonly id: string;
  readonly isImport: boolean;
}

/**
 * The record of every ended game, oldest first, as lines of JSON. Instances may keep running. A game
 * whose log cannot be read is left out, and given to `onSkip`.
 */
export async function* endedRecords(
  { source }: Database,
  progress: Progress,
  onSkip: (gameId: string, reason: string) => void,
): AsyncGenerator<string> {
  const { total } = nth(await source.query<{ total: number }[]>(COUNT_GAMES, [ENDED_STATUSES]), 0);
  let done = 0;
  for await (const game of endedGames(source)) {
    const line = await lineOf(source, game).catch((error: unknown) => {
      if (isOutage(error)) throw error;
      onSkip(game.id, reasonOf(error));
    });
    if (!line) continue;
    yield line;
    if (++done < total) progress(done, total);
  }
  // More may have ended since they were counted.
  progress(done, done);
}

async function* endedGames(source: DataSource): AsyncGenerator<EndedGame> {
  for (let last = '00000000-0000-0000-0000-000000000000'; ;) {
    const games = await source.query<EndedGame[]>(NEXT_GAMES, [
      ENDED_STATUSES,
      last,
      GAMES_AT_ONCE,
    ]);
    if (games.length === 0) return;
    yield* games;
    last = nth(games, games.length - 1).id;
  }
}

async function lineOf(source: DataSource, { id, isImport }: EndedGame): Promise<string> {
  const order = { version: 'ASC' } as const;
  const steps = replay(await source.manager.find(EntryRow, { where: { gameId: id }, order }));
  const { state } = nth(steps, steps.length - 1);
  if (!hasEnded(state)) throw new Error('Its log has no end.');
  const entries = steps.map(({ entry }) => entry);
  const people = await source.query<Pick<PlayerRow, 'id' | 'name' | 'bot'>[]>(
    isImport ? LABELS : NAMES,
    [isImport ? id : playerIdsIn(entries)],
  );
  const names = new Map(people.map((it) => [it.id, { name: it.name ?? NAMELESS, bot: it.bot }]));
  const shown = entries.map((entry) => shownTo('all', entry));
  return `${JSON.stringify(recordOf({ id, state }, entries, shown, (it) => playerIn(names, it)))}\n`;
}
