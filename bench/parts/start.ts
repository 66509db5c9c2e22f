/** What a start costs and what the idle service holds, beside the second release. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { defer } from '../../test/faults/cleanup.js';
import { figure, table } from '../../test/faults/markdown.js';
import { CLI, emptyDatabase, temporaryFolder } from '../../test/faults/rig.js';
import { releases } from '../../test/release/releases.js';
import { median, type Results } from '../support/measure.js';
import { cpuOf, residentBytes } from '../support/usage.js';

const BASELINE = '0cfa605';
const ROUNDS = 3;
/** Long enough for the compiling that goes on behind a start, whose CPU is counted too. */
const IDLE_MS = 5000;

const STARTS = { first: 'First start, embedded', later: 'Later start', postgres: 'On Postgres' };
const MEASURES = [
  ['firstLine', 'First line, s', 2],
  ['listening', 'Listening, s', 1],
  ['cpu', 'CPU, s', 1],
  ['memory', 'Idle, MB', 0],
] as const;

async function measureStart(bin: string, settings: Record<string, string>) {
  const began = performance.now();
  const child = spawn(process.execPath, [bin, 'serve'], { env: { PORT: '0', ...settings } });
  defer(() => child.kill('SIGKILL'));
  const secondsUntil = (stream) =>
    once(stream, 'readable').then(() => (performance.now() - began) / 1000);
  const [logged, printed] = [child.stderr, child.stdout].map(secondsUntil);
  const [log, exited] = [text(child.stderr), once(child, 'exit')];

  const listening = await printed;
  await sleep(IDLE_MS);
  if (child.exitCode !== null) throw new Error(`${bin} ended by itself:\n${await log}`);
  const used = { cpu: cpuOf(child.pid) / 1000, memory: residentBytes(child.pid) / 1e6 };
  child.kill();
  await exited;
  return { firstLine: Math.min(listening, await logged), listening, ...used };
}

/** Each kind of start is made by both programs, one after the other. */
async function playRound(postgres, bins: string[]) {
  const folders = bins.map(() => temporaryFolder());
  const round = { first: [], later: [], postgres: [] };
  for (const kind of Object.keys(STARTS)) {
    for (const [index, bin] of bins.entries()) {
      const database =
        kind === 'postgres'
          ? { DATABASE_URL: await emptyDatabase(postgres) }
          : { DATA_DIR: folders[index] };
      round[kind].push(await measureStart(bin, database));
    }
  }
  return round;
}

export async function run(postgres): Promise<Results> {
  const bins = [CLI, releases.find(({ name }) => name === BASELINE).release.bin];
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await playRound(postgres, bins));

  const middle = (kind: string, measure: string, program = 0) =>
    median(rounds.map((round) => round[kind][program][measure]));
  const cpuRatio = (kind: string) =>
    median(rounds.map(({ [kind]: [ours, theirs] }) => ours.cpu / theirs.cpu));
  const rows = Object.entries(STARTS).map(([kind, name]) => [
    name,
    ...MEASURES.map(([measure, , digits]) => {
      const [ours, theirs] = [0, 1].map((it) => figure(middle(kind, measure, it), digits));
      return `${ours} (${theirs})`;
    }),
    figure(cpuRatio(kind), 2),
  ]);
  const figures = {
    firstLineSeconds: middle('first', 'firstLine'),
    firstStartRatio: cpuRatio('first'),
    laterStartRatio: cpuRatio('later'),
    idleEmbeddedMegabytes: Math.max(middle('first', 'memory'), middle('later', 'memory')),
    idlePostgresMegabytes: middle('postgres', 'memory'),
  };
  const head = [`Now (${BASELINE})`, ...MEASURES.map(([, label]) => label), 'Share of its CPU'];
  return {
    headlines: [
      [`A first start’s CPU, as a share of ${BASELINE}’s`, figure(figures.firstStartRatio, 2)],
      ['The embedded service, idle', `${figure(figures.idleEmbeddedMegabytes)} MB`],
    ],
    tables: [table([head, ...rows])],
    figures,
  };
}
