/** One ordinary table beside each kind of heavy user, under the default limits and a small heap. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { defer, scoped } from '../../test/faults/cleanup.js';
import { figure, table } from '../../test/faults/markdown.js';
import { CLI } from '../../test/faults/rig.js';
import { bystander, receiver } from '../neighbours/bystander.js';
import { HEAVY_USERS, type Scene } from '../neighbours/heavy-users.js';
import { json } from '../support/http.js';
import { quantile, type Results } from '../support/measure.js';
import { longGames } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { residentBytes } from '../support/usage.js';
import { marbledTable, rest } from '../tables/marbled.js';

const WARM_UP_MOVES = 850;
const MOVES = 800;
const LONGEST_SAMPLE_MS = 15_000;
const PAUSE_MS = 8;
/** The target: a move’s p99 within so many times its quiet figure, and nothing else a second late. */
const MOST_TIMES = 5;
const LATEST_MS = 1000;
const SETTINGS = { RATE_LIMIT: 'on', WEBHOOK_ALLOW_PRIVATE: 'true' };

/** The game that warms the service up is the one that heavy users then read. */
async function endedGame(url: string, script) {
  const played = await marbledTable(url, rest, script);
  await played.playTo(WARM_UP_MOVES);
  const resign = (seat: number) =>
    json(`${url}/v1/games/${played.gameId}/resign`, { token: played.tokens[seat], body: {} });
  // Those who are not on turn resign, so that no bot moves.
  const { seat } = script.moves[WARM_UP_MOVES];
  await resign((seat + 1) % 4);
  const { id, watch, version } = await resign((seat + 3) % 4);
  return { id, watch, version };
}

async function p99Of(ordinary) {
  const latencies = [];
  const end = performance.now() + LONGEST_SAMPLE_MS;
  while (latencies.length < MOVES && performance.now() < end) {
    latencies.push(await ordinary.move());
    await sleep(PAUSE_MS);
  }
  return quantile(latencies, 0.99);
}

/** Gives the function that asks how it has been answered. */
async function startHeavyUser(name: string, scene: Scene) {
  const main = new URL('../neighbours/heavy-main.ts', import.meta.url);
  const child = fork(main, [name, JSON.stringify(scene)]);
  defer(() => child.kill('SIGKILL'));
  const ended = once(child, 'exit').then(() => null);
  if (!(await Promise.race([once(child, 'message'), ended])))
    throw new Error(`The heavy user failed: ${name}`);
  return async () => {
    if (!child.connected) throw new Error(`The heavy user failed: ${name}`);
    child.send('report');
    return (await once(child, 'message'))[0];
  };
}

async function beside(postgres, cli: string, name: string, [first, ...scripts]) {
  const { url, child } = await startServer(
    postgres,
    ['--max-old-space-size=512', cli, 'serve'],
    SETTINGS,
  );
  const scene = { url, game: await endedGame(url, first), silentUrl: await receiver(() => {}) };
  const watch = await bystander(url);
  const quiet = await p99Of(await marbledTable(url, rest, scripts[0]));

  const ordinary = await marbledTable(url, rest, scripts[1]);
  const report = await startHeavyUser(name, scene);
  let loaded: number;
  const [late] = await Promise.all([
    watch(() => loaded !== undefined),
    p99Of(ordinary).then((it) => (loaded = it)),
  ]);
  const statuses = await report();
  if (Object.keys(statuses).some((it) => Number(it) >= 500))
    throw new Error(`${name}: answered ${JSON.stringify(statuses)}`);
  return { name, quiet, loaded, ...late, statuses, memory: residentBytes(child.pid) / 1e6 };
}

/** `rows` are parts of heavy users' names, and `build` is the folder of another built checkout. */
export async function run(postgres, { rows: chosen = [''], build }): Promise<Results> {
  const cli = build ? resolve(build, 'dist/src/cli/main.js') : CLI;
  const all = Object.keys(HEAVY_USERS);
  const names = all.filter((it) =>
    chosen.some((part) => it.toLowerCase().includes(part.toLowerCase())),
  );
  if (names.length === 0) throw new Error(`--row takes a part of one of:\n${all.join('\n')}`);
  const scripts = longGames(3, WARM_UP_MOVES);
  const results = [];
  for (const name of names) {
    results.push(await scoped(() => beside(postgres, cli, name, scripts)));
    console.error(`  ${JSON.stringify(results.at(-1))}`);
  }
  const worst = (of) => Math.max(...results.map(of));
  const figures = {
    neighbourRatio: worst(({ quiet, loaded }) => loaded / quiet),
    deadlineLateMs: worst(({ deadline }) => deadline),
    noticeLateMs: worst(({ notice }) => notice),
  };
  const rows = results.map(
    ({ name, quiet, loaded, deadline, notice, hint, match, memory, statuses }) => [
      name,
      Object.entries(statuses)
        .map(([status, count]) => `${figure(count)} × ${status}`)
        .join(', '),
      `${figure(quiet, 1)} → ${figure(loaded, 1)}`,
      figure(loaded / quiet, 1),
      ...[deadline, notice, hint, match, memory].map((it) => figure(it)),
      loaded / quiet <= MOST_TIMES && Math.max(deadline, notice, hint, match) <= LATEST_MS
        ? 'met'
        : 'missed',
    ],
  );
  const head = ['Heavy user', 'Its answers', 'p99 move, ms', 'Times', 'Deadline late, ms'];
  return {
    headlines: [
      [
        'p99 move beside the worst heavy user, against a quiet service',
        `${figure(figures.neighbourRatio, 1)} times`,
      ],
    ],
    tables: [
      table([
        [...head, 'Notice late, ms', 'Hint, ms', 'Match, ms', 'Resident, MB', 'Target'],
        ...rows,
      ]),
    ],
    figures,
  };
}
