/** `marbled export | marbled import` from one server to another: its memory, and what arrives. */
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { defer } from '../../test/faults/cleanup.js';
import { figure, table } from '../../test/faults/markdown.js';
import { CLI } from '../../test/faults/rig.js';
import { json } from '../support/http.js';
import type { Results } from '../support/measure.js';
import { memoryNow, PROBE } from '../support/memory.js';
import { startMarbled } from '../support/server.js';
import { ALL_ENDED, stock } from '../support/stock.js';

const GAMES = 10_000;
/** The last is short of the end, so that the export is still running. */
const MARKS = [2000, 6000, 9800];

function marbled(args: string[], env: Record<string, string>) {
  const child = spawn(process.execPath, [...PROBE, CLI, ...args], {
    env,
    stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
  });
  defer(() => child.kill('SIGKILL'));
  const done = Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[code], said]) => {
    if (code !== 0) throw new Error(`marbled ${args[0]} failed:\n${said.slice(-2000)}`);
  });
  return { child, done };
}

/** A few bytes that stand for all of a record but its id, which an import does not keep. */
function digestOf(line: string) {
  const record = JSON.stringify({ ...JSON.parse(line), id: null });
  return createHash('sha256').update(record).digest('base64');
}

/** Unlike `readline`, this reads no further ahead than its reader. */
async function* linesOf(output) {
  let rest = '';
  for await (const chunk of output.setEncoding('utf8')) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop();
    yield* lines;
  }
}

async function transfer(origin, target) {
  const { token } = await json(`${target.url}/v1/players`, { body: { name: 'Archive' } });
  const exporter = marbled(['export'], { DATABASE_URL: origin.databaseUrl });
  const importer = marbled(['import', '-', '--url', target.url], { MARBLED_TOKEN: token });
  const [digests, samples] = [[], []];
  let bytes = 0;
  async function* watched() {
    for await (const line of linesOf(exporter.child.stdout)) {
      bytes += Buffer.byteLength(line) + 1;
      // Not awaited: the export cannot answer while it waits for its pipe to be read.
      if (MARKS.includes(digests.push(digestOf(line))))
        samples.push(Promise.all([exporter, importer, target].map((it) => memoryNow(it.child))));
      yield `${line}\n`;
    }
  }
  await Promise.all([exporter.done, importer.done, pipeline(watched, importer.child.stdin)]);
  return { digests, bytes, samples: await Promise.all(samples) };
}

async function requireSame({ databaseUrl }, digests: string[]) {
  const { child, done } = marbled(['export'], { DATABASE_URL: databaseUrl });
  const arrived = [];
  for await (const line of linesOf(child.stdout)) arrived.push(digestOf(line));
  await done;
  const same = new Set(arrived.filter((it, index) => it === digests[index])).size;
  if (same !== GAMES || arrived.length !== GAMES)
    throw new Error(`${arrived.length} records arrived, and ${same} of ${GAMES} are the same`);
}

export async function run(postgres): Promise<Results> {
  const [origin, target] = [await startMarbled(postgres), await startMarbled(postgres, PROBE)];
  await stock(origin, GAMES, ALL_ENDED);
  const began = performance.now();
  const { digests, bytes, samples } = await transfer(origin, target);
  const bulkGamesPerSecond = GAMES / ((performance.now() - began) / 1000);
  await requireSame(target, digests);

  const names = ['`marbled export`', '`marbled import`', 'The service that imports'];
  const megabytes = (amount: number) => figure(amount / 1e6, 1);
  const rows = names.map((name, index) => [
    name,
    ...samples.map((all) => `${megabytes(all[index].heap)} (${figure(all[index].resident / 1e6)})`),
  ]);
  const bulkHeapGrowth = Math.max(
    ...names.map((_, index) => samples.at(-1)[index].heap - samples[0][index].heap),
  );
  return {
    headlines: [
      [
        `Exporting and importing ${figure(GAMES)} games, ${megabytes(bytes)} MB, all unchanged`,
        `${figure(bulkGamesPerSecond)} a second`,
      ],
      ['The most that a heap grew meanwhile', `${megabytes(bulkHeapGrowth)} MB`],
    ],
    tables: [table([['Heap (resident), MB, at game', ...MARKS.map((it) => figure(it))], ...rows])],
    figures: { bulkGamesPerSecond, bulkHeapGrowth },
  };
}
