/** Runs every part of the benchmark, or those named by flags, and prints docs/performance.md's tables. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runProgram, scoped } from '../test/faults/cleanup.js';
import { figure, table } from '../test/faults/markdown.js';
import { buildIfMissing, query, temporaryPostgres } from '../test/faults/rig.js';
import type { Results } from './support/measure.js';

/** Each is a file in `parts/`. They are imported late, once their packages are installed. */
const PARTS = [
  'throughput',
  'long',
  'scale',
  'bulk',
  'subscribers',
  'thinking',
  'tournament',
  'neighbours',
  'engine',
  'start',
];

function installIfMissing() {
  const cwd = import.meta.dirname;
  if (existsSync(join(cwd, 'node_modules/.package-lock.json'))) return;
  execFileSync('npm', ['ci', '--ignore-scripts'], { cwd, stdio: [0, 2, 2] });
}

function readFlags() {
  const flags = [...PARTS, 'json'].map((name) => [name, { type: 'boolean' }]);
  const options = {
    ...Object.fromEntries(flags),
    rounds: { type: 'string', default: '5' },
    row: { type: 'string', multiple: true },
    build: { type: 'string' },
  };
  const { values } = parseArgs({ options });
  if (!/^[1-9]\d*$/.test(values.rounds)) throw new Error('--rounds takes a whole number from 1');
  const named = PARTS.filter((name) => values[name]);
  const { row: rows, build, json } = values;
  if ((rows || build) && named.some((name) => name !== 'neighbours'))
    throw new Error('--row and --build are for --neighbours alone');
  const parts = rows || build ? ['neighbours'] : named.length > 0 ? named : PARTS;
  return { parts, json, options: { rounds: Number(values.rounds), rows, build } };
}

async function describeMachine({ url }) {
  const [{ version, fsync }] = await query(
    url,
    `SELECT current_setting('server_version') AS version, current_setting('fsync') AS fsync`,
  );
  return [
    `${availableParallelism()} cores of ${cpus()[0].model}`,
    `${figure(totalmem() / 2 ** 30)} GiB`,
    `Node ${process.versions.node}`,
    `PostgreSQL ${version.split(' ')[0]} with fsync ${fsync}`,
    `load average ${figure(loadavg()[0], 1)} at the start`,
  ].join(', ');
}

runProgram(async () => {
  const { parts, json, options } = readFlags();
  if (parts.some((name) => !['neighbours', 'tournament', 'start'].includes(name)))
    installIfMissing();
  buildIfMissing();
  console.log(await scoped(async () => describeMachine(await temporaryPostgres())));

  const results: Results[] = [];
  for (const name of parts) {
    const began = performance.now();
    const { run } = await import(`./parts/${name}.js`);
    // A Postgres for each part, so that none inherits another's cache, WAL or vacuuming.
    results.push(await scoped(async () => run(await temporaryPostgres(), options)));
    for (const it of results.at(-1).tables) console.log(`\n${it}`);
    const seconds = figure((performance.now() - began) / 1000);
    console.error(`${name}: ${seconds} s, load ${figure(loadavg()[0], 1)}`);
  }

  const headlines = results.flatMap((it) => it.headlines);
  if (headlines.length > 0) console.log(`\n${table([['Measure', 'Result'], ...headlines])}`);
  if (json) console.log(JSON.stringify(Object.assign({}, ...results.map((it) => it.figures))));
  return true;
});
