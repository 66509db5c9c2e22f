/** What a long log costs: a late move against an early one, and seeking against a plain read. */
import { range } from '../../src/lib/lists.js';
import { figure, table } from '../../test/faults/markdown.js';
import { CHECKPOINT_EVERY } from '../../src/games/store/snapshots.js';
import { seededUniform } from '../../test/support/chance.js';
import { text } from '../support/http.js';
import { median, type Results, timed } from '../support/measure.js';
import { longGames } from '../support/scripts.js';
import { startMarbled } from '../support/server.js';
import { marbledTable, rest } from '../tables/marbled.js';

const GAMES = 32;
const [EARLY, LATE] = [10, 1000];
/** The moves that count as a given one: this many up to it, and as many after. */
const REACH = 10;
const READS = 1000;

export async function run(postgres): Promise<Results> {
  const { url } = await startMarbled(postgres);
  const scripts = longGames(GAMES, LATE + REACH);
  const tablesAt = async (move: number) => {
    const tables = await Promise.all(scripts.map((script) => marbledTable(url, rest, script)));
    await Promise.all(tables.map((it) => it.playTo(move - REACH)));
    return tables;
  };
  const [old, young] = [await tablesAt(LATE), await tablesAt(EARLY)];

  // Early and late moves take turns, so that whatever else the machine does falls on both.
  const times = { early: [], late: [], plain: [], anywhere: [], farthest: [] };
  for (const move of range(2 * REACH * GAMES)) {
    times.early.push(await young[move % GAMES].move());
    times.late.push(await old[move % GAMES].move());
  }

  const below = seededUniform(1);
  for (const read of range(READS)) {
    const { gameId, tokens } = old[read % GAMES];
    const time = (search: string) =>
      timed(() => text(`${url}/v1/games/${gameId}${search}`, { token: tokens[0] }));
    times.plain.push(await time(''));
    times.anywhere.push(await time(`?at=${1 + below(LATE)}`));
    // A checkpoint's own version is folded from the checkpoint before it.
    const farthest = CHECKPOINT_EVERY * (1 + below(LATE / CHECKPOINT_EVERY));
    times.farthest.push(await time(`?at=${farthest}`));
  }

  const [early, late, plain, anywhere, farthest] = Object.values(times).map(median);
  const rows = [
    ['Move 10', early],
    ['Move 1,000', late],
    ['A plain read', plain],
    ['Seeking to a random version', anywhere],
    ['Seeking to a version farthest from a checkpoint', farthest],
  ] as const;
  const [lateMoveRatio, seekRatio] = [late / early, farthest / plain];
  return {
    headlines: [
      ['Move 1,000 against move 10', `${figure(lateMoveRatio, 2)} times`],
      ['The slowest seek in 1,000 entries against a plain read', `${figure(seekRatio, 2)} times`],
    ],
    tables: [
      table([['In a long game', 'p50, ms'], ...rows.map(([it, ms]) => [it, figure(ms, 2)])]),
    ],
    figures: { lateMoveRatio, seekRatio },
  };
}
