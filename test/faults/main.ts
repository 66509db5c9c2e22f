/** Breaks a loaded service in every way that it must survive. docs/faults.md describes the run. */
import { parseArgs } from 'node:util';
import { runProgram, scoped } from './cleanup.js';
import { goingBack } from './going-back.js';
import { mailOutages } from './mail-outage.js';
import { figure, table } from './markdown.js';
import { queueTable, queueUnderKills } from './queue.js';
import { removals } from './removals.js';
import { buildIfMissing, temporaryPostgres } from './rig.js';
import {
  cluster,
  coldStart,
  control,
  embedded,
  failingPostgres,
  type Report,
} from './scenarios.js';
import { tournamentTable, tournamentUnderKills } from './tournament.js';
import { UNREACHED } from './transports.js';

/** How often each fault is done: in the full run, and in the short one. */
const COUNTS = {
  coldStarts: [3, 1],
  controls: [1, 1],
  mailOutages: [3, 1],
  kills: [50, 3],
  terminations: [6, 1],
  cuts: [5, 1],
  restarts: [4, 1],
  silences: [3, 1],
  silentStops: [2, 1],
  readOnlySpells: [4, 1],
  promotions: [3, 1],
  rewinds: [3, 1],
  removals: [4, 1],
  embeddedKills: [50, 2],
  fullDisks: [3, 1],
  failedFlushes: [3, 0],
  queuers: [1000, 80],
  swissRounds: [6, 2],
};

type Fault = keyof typeof COUNTS;

function planOf(isShort: boolean, only?: string[]) {
  const names = Object.keys(COUNTS);
  if (only?.some((it) => !names.includes(it))) throw new Error(`--only takes ${names.join(', ')}`);
  const countOf = (name: string) => (only?.includes(name) ?? true) && COUNTS[name][Number(isShort)];
  const counts = Object.fromEntries(names.map((name) => [name, countOf(name) || 0]));
  return { tables: isShort ? 3 : 12, ...(counts as Record<Fault, number>) };
}

const found = (kind: string) => (it: Report) => it.findings.filter((f) => f.kind === kind).length;

const ROWS: Record<string, (report: Report) => number> = {
  'Games played to their end': (it) => it.games,
  'Moves confirmed': (it) => it.confirmed,
  'Moves by bots': (it) => it.entriesBy.bot,
  'Moves by plans': (it) => it.entriesBy.plan,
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
  '**Notices never delivered**': found('undelivered'),
  '**Other errors**': found('error'),
};

async function stage<Result>(name: string, work: () => Promise<Result>) {
  const began = performance.now();
  const result = await scoped(work);
  console.error(`${name}: ${figure((performance.now() - began) / 1000)} s`);
  return result;
}

runProgram(async () => {
  const { values } = parseArgs({
    options: { short: { type: 'boolean' }, only: { type: 'string' } },
  });
  const plan = planOf(values.short ?? false, values.only?.split(','));
  buildIfMissing();
  const postgres = await temporaryPostgres();

  const reports = new Map<string, Report>();
  const run = async (name: string, faults: Fault[], scenario: () => Promise<Report>) => {
    if (faults.some((it) => plan[it] > 0)) reports.set(name, await stage(name, scenario));
  };

  async function underLoad() {
    for (let round = 0; round < plan.coldStarts; round++) {
      await stage('Five instances at once on an empty database', () => coldStart(postgres));
    }
    const early = plan.controls > 0 && (await stage('The control', () => control(postgres, plan)));
    await run(
      'Three on Postgres and PgBouncer',
      ['kills', 'terminations', 'cuts', 'restarts'],
      () => cluster(plan),
    );
    await run('Embedded', ['embeddedKills', 'fullDisks', 'failedFlushes'], () => embedded(plan));
    const queue =
      plan.queuers > 0 && (await stage('The queue', () => queueUnderKills(postgres, plan.queuers)));
    const swiss =
      plan.swissRounds > 0 &&
      (await stage('A tournament', () => tournamentUnderKills(postgres, plan.swissRounds)));
    return { early, queue, swiss };
  }

  async function mostlyWaiting() {
    if (plan.mailOutages > 0) {
      const mails = await stage('The mail server is down', () => mailOutages(postgres, plan));
      console.log(`All ${mails} mails that met a dead mail server came, each once.`);
    }
    if (plan.removals > 0) {
      const games = await stage('Bans and deletions', () => removals(postgres, plan));
      console.log(`Kills left ${games} games to another instance, which finished every removal.`);
    }
    if (plan.rewinds > 0) {
      const moves = await stage('The database goes back in time', () => goingBack(plan));
      console.log(`The database lost ${moves} moves, and no instance showed or built on them.`);
    }
    await run(
      'Two on a failing Postgres',
      ['silences', 'silentStops', 'readOnlySpells', 'promotions'],
      () => failingPostgres(plan),
    );
  }

  // Twelve tables keep two cores busy, so only the short form runs two stages at once.
  const loading = underLoad();
  const waiting = values.short ? mostlyWaiting() : loading.then(mostlyWaiting);
  const [{ early, queue, swiss }] = await Promise.all([loading, waiting]);

  const all = [...reports.values()];
  const rows = Object.entries(ROWS).map(([name, of]) => [name, ...all.map((it) => figure(of(it)))]);
  if (all.length > 0) console.log(`\n${table([['', ...reports.keys()], ...rows])}\n`);

  if (queue) console.log(`${queueTable(queue)}\n`);
  if (swiss) console.log(`${tournamentTable(swiss)}\n`);

  const failures = [...all, ...[queue, swiss].filter(Boolean)].flatMap(({ findings }) =>
    findings.map((it) => `${it.kind}: ${it.detail}`),
  );
  if (early) {
    const caught = found('lost')(early);
    console.log(`The control lost ${caught} of its ${early.confirmed} confirmed moves.`);
    if (caught === 0) failures.push('The checker did not catch the control.');
  }
  if (all.some(({ entriesBy }) => entriesBy.bot === 0 || entriesBy.timeout === 0)) {
    failures.push('A run had no move by a bot, or no missed deadline.');
  }
  if (all.length > 0 && all.every(({ entriesBy }) => entriesBy.plan === 0))
    failures.push('No plan was played.');
  for (const failure of failures.slice(0, 40)) console.error(failure);
  console.log(failures.length === 0 ? 'Passed.' : `Failed, with ${failures.length} findings.`);
  return failures.length === 0;
});
