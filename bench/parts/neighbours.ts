/** One ordinary table beside each kind of heavy user, under the default limits and a small heap. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { defer, scoped } from '../../test/faults/cleanup.js';
import { figure, table } from '../../test/faults/markdown.js';
import { bystander, receiver } from '../neighbours/bystander.js';
import { HEAVY_USERS, type Scene } from '../neighbours/heavy-users.js';
import { json } from '../support/http.js';
import { quantile, type Results } from '../support/measure.js';
import { longGames } from '../support/scripts.js';
import { startMarbled } from '../support/server.js';
import { residentBytes } from '../support/usage.js';
import { marbledTable, rest } from '../tables/marbled.js';

const WARM_UP_MOVES = 850;
const MOVES = 800;
const LONGEST_SAMPLE_MS = 15_000;
const PAUSE_MS = 8;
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
  await once(child, 'message');
  return async () => {
    if (!child.connected) throw new Error(`The heavy user failed: ${name}`);
    child.send('report');
    return (await once(child, 'message'))[0];
  };
}

async function beside(postgres, name: string, [first, ...scripts]) {
  const { url, child } = await startMarbled(postgres, ['--max-old-space-size=512'], SETTINGS);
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

export async function run(postgres): Promise<Results> {
  const scripts = longGames(3, WARM_UP_MOVES);
  const results = [];
  for (const name of Object.keys(HEAVY_USERS)) {
    results.push(await scoped(() => beside(postgres, name, scripts)));
    console.error(`  ${JSON.stringify(results.at(-1))}`);
  }
  const worst = (of) => Math.max(...results.map(of));
  const figures = {
    neighbourRatio: worst(({ quiet, loaded }) => loaded / quiet),
    deadlineLateMs: worst(({ deadline }) => deadline),
    noticeLateMs: worst(({ notice }) => notice),
  };
  const rows = results.map(({ name, quiet, loaded, deadline, notice, memory, statuses }) => [
    name,
    Object.entries(statuses)
      .map(([status, count]) => `${figure(count)} × ${status}`)
      .join(', '),
    `${figure(quiet, 1)} → ${figure(loaded, 1)}`,
    figure(loaded / quiet, 1),
    ...[deadline, notice, memory].map((it) => figure(it)),
  ]);
  const head = ['Heavy user', 'Its answers', 'p99 move, ms', 'Times', 'Deadline late, ms'];
  return {
    headlines: [
      [
        'p99 move beside the worst heavy user, against a quiet service',
        `${figure(figures.neighbourRatio, 1)} times`,
      ],
    ],
    tables: [table([[...head, 'Notice late, ms', 'Resident, MB'], ...rows])],
    figures,
  };
}
