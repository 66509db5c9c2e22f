/** Breaks a loaded service in every way that it must survive. docs/faults.md describes the run. */
import { parseArgs } from 'node:util';
import { runProgram, scoped } from './cleanup.js';
import { figure, table } from './markdown.js';
import { buildIfMissing, temporaryPostgres } from './rig.js';
import { cluster, coldStart, control, embedded, type Report } from './scenarios.js';
import { UNREACHED } from './transports.js';

// prettier-ignore
const PLANS = {
  full: { tables: 12, coldStarts: 3, kills: 50, terminations: 6, cuts: 5, restarts: 4, embeddedKills: 50 },
  short: { tables: 3, coldStarts: 1, kills: 3, terminations: 1, cuts: 1, restarts: 1, embeddedKills: 2 },
};

const found = (kind: string) => (it: Report) => it.findings.filter((f) => f.kind === kind).length;

const ROWS: Record<string, (report: Report) => number> = {
  'Games played to their end': (it) => it.games,
  'Moves confirmed': (it) => it.confirmed,
  'Moves by bots': (it) => it.entriesBy.bot,
  'Moves after a missed deadline': (it) => it.entriesBy.timeout,
  'Deadlines extended after an outage': (it) => it.entriesBy.system,
  'Entries heard on streams': (it) => it.heard,
  'Tries that got no answer': (it) => it.codes.get(UNREACHED) ?? 0,
  'Tries answered `UNAVAILABLE`': (it) => it.codes.get('UNAVAILABLE') ?? 0,
  'Moves refused because another came first': (it) => it.codes.get('STALE_VERSION') ?? 0,
  'Longest wait for every game to move again, ms': (it) => Math.max(...it.recoveries),
  '**Confirmed moves lost**': found('lost'),
  '**Moves doubled**': found('doubled'),
  '**Streams with a gap or a repeat**': found('gap'),
  '**Games stuck**': found('stuck'),
  '**Other errors**': found('error'),
};

async function stage<Result>(name: string, work: () => Promise<Result>) {
  const began = performance.now();
  const result = await scoped(work);
  console.error(`${name}: ${figure((performance.now() - began) / 1000)} s`);
  return result;
}

runProgram(async () => {
  const { values } = parseArgs({ options: { short: { type: 'boolean' } } });
  const plan = PLANS[values.short ? 'short' : 'full'];
  buildIfMissing();
  const postgres = await temporaryPostgres();

  for (let round = 0; round < plan.coldStarts; round++) {
    await stage('Five instances at once on an empty database', () => coldStart(postgres));
  }
  const early = await stage('The control', () => control(postgres, plan));
  const reports = [
    await stage('Three instances on Postgres', () => cluster(postgres, plan)),
    await stage('The embedded database', () => embedded(plan)),
  ];

  const rows = Object.entries(ROWS).map(([name, of]) => [
    name,
    ...reports.map((report) => figure(of(report))),
  ]);
  console.log(`\n${table([['', 'Three instances on Postgres', 'Embedded'], ...rows])}\n`);
  const caught = found('lost')(early);
  console.log(`The control lost ${caught} of its ${early.confirmed} confirmed moves.`);

  const failures = reports.flatMap(({ findings }) =>
    findings.map((it) => `${it.kind}: ${it.detail}`),
  );
  if (caught === 0) failures.push('The checker did not catch the control.');
  if (reports.some(({ entriesBy }) => entriesBy.bot === 0 || entriesBy.timeout === 0)) {
    failures.push('A run had no move by a bot, or no missed deadline.');
  }
  for (const failure of failures.slice(0, 40)) console.error(failure);
  console.log(failures.length === 0 ? 'Passed.' : `Failed, with ${failures.length} findings.`);
  return failures.length === 0;
});
