/** Fails if the work of a move has grown by a fifth over `figures.json`. It counts, and times nothing. */
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { longGames, type Script } from '../../bench/support/scripts.js';
import { type Server, startMarbled } from '../../bench/support/server.js';
import {
  graphql,
  graphqlOverSocket,
  marbledTable,
  minimalRest,
  rest,
} from '../../bench/tables/marbled.js';
import { runProgram, scoped } from '../faults/cleanup.js';
import { figure, table } from '../faults/markdown.js';
import { buildIfMissing, temporaryPostgres } from '../faults/rig.js';

const FIGURES = join(import.meta.dirname, 'figures.json');
const APIS = [rest, minimalRest, graphql, graphqlOverSocket];
const COUNTS = { bytes: 'bytes allocated', statements: 'statements', writes: 'socket writes' };

/** Enough for a shuffle, a checkpoint and a few snapshots. */
const MOVES = 60;
const ROUNDS = 4;

/** Optimised code allocates less, and how soon it is ready depends on how busy the machine is. */
const PROBE = ['--no-opt', '--import', import.meta.resolve('./probe.js')];

/** One table plays alone, so that no two moves share a commit. */
async function countRound({ url, child }: Server, api, script: Script) {
  const countsSinceLast = async () => {
    child.send('count');
    return (await once(child, 'message'))[0];
  };
  const game = await marbledTable(url, api, script);
  await game.move();
  await countsSinceLast();
  await game.playTo(1 + MOVES);
  return countsSinceLast();
}

/** Warming up and the service's periodic work only ever add to a round, so the least is taken. */
async function workOfMove(server: Server, api, script: Script) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await scoped(() => countRound(server, api, script)));
  const least = (count: string) => Math.min(...rounds.map((round) => round[count])) / MOVES;
  return {
    bytes: Math.round(least('bytes')),
    statements: Number(least('statements').toFixed(2)),
    writes: Number(least('writes').toFixed(2)),
  };
}

/** A count that has halved needs a new figure too, or else has stopped counting. */
function verdictOn(count: number, allowed: number) {
  if (5 * count >= 6 * allowed) return 'GROWN';
  return 2 * count > allowed ? 'ok' : 'HALVED';
}

runProgram(async () => {
  const { set } = parseArgs({ options: { set: { type: 'boolean' } } }).values;
  buildIfMissing();
  const server = await startMarbled(await temporaryPostgres({ fsync: 'off' }), PROBE);
  const [script] = longGames(1, MOVES);
  const work = {};
  for (const api of APIS) work[api.name] = await workOfMove(server, api, script);
  if (set) writeFileSync(FIGURES, `${JSON.stringify(work, null, 2)}\n`);

  const figures = JSON.parse(readFileSync(FIGURES, 'utf8'));
  const rows = APIS.flatMap(({ name }) =>
    Object.entries(COUNTS).map(([count, label]) => {
      const both = [work[name][count], figures[name][count]] as const;
      const shown = both.map((it) => figure(it, count === 'bytes' ? 0 : 2));
      return [`${name}: ${label}`, ...shown, verdictOn(...both)];
    }),
  );
  console.log(table([['A move', 'Now', 'Figure', 'Verdict'], ...rows]));
  const isWell = rows.every((row) => row.at(-1) === 'ok');
  if (!isWell) console.error('If that is meant, set new figures: npm run test:work -- --set');
  return isWell;
});
