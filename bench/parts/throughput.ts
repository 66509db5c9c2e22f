/** The same whole games on our service, on the peer and on bare Postgres, in interleaved rounds. */
import { loadavg } from 'node:os';
import { scoped } from '../../test/faults/cleanup.js';
import { figure, table } from '../../test/faults/markdown.js';
import { median, quantile, type Results } from '../support/measure.js';
import { type Script, wholeGames } from '../support/scripts.js';
import { startEmbedded, startMarbled } from '../support/server.js';
import * as usage from '../support/usage.js';
import { startBare } from '../tables/bare.js';
import { graphql, graphqlOverSocket, marbledTable, minimalRest, rest } from '../tables/marbled.js';
import { peerTable, startPeer } from '../tables/peer.js';

const GAMES = 32;
/** A quick contestant plays the games again, so that its turn is not mostly waking from idleness. */
const SHORTEST_TURN_SECONDS = 12;
const MOST_SETS = 8;

const MEASURES = [
  ['rate', 'Moves a second', 0],
  ['p50', 'Move to last seat, p50, ms', 1],
  ['p99', 'Move to last seat, p99, ms', 1],
  ['serverCpu', 'Server CPU a move, ms', 2],
  ['postgresCpu', 'Postgres CPU a move, ms', 2],
  ['wal', 'WAL written a move, bytes', 0],
  ['stored', 'Stored a move, bytes', 0],
  ['memory', 'Server’s resident memory, MB', 0],
] as const;

/** The embedded database is inside its service, so only that process's time and memory can be read. */
const storedIn = (databaseUrl) => (databaseUrl ? usage.storedBytes(databaseUrl) : NaN);

async function contestants(postgres) {
  const ours = async (name: string, api, starting = startMarbled(postgres)) => {
    const server = await starting;
    return { ...server, name, tableOf: (script) => marbledTable(server.url, api, script) };
  };
  const peer = await startPeer(postgres);
  const all = [
    { ...peer, name: 'boardgame.io', tableOf: (script) => peerTable(peer.url, script) },
    await ours('REST', rest),
    await ours('GraphQL', graphql),
    await ours('REST, minimal', minimalRest),
    await ours('GraphQL, socket', graphqlOverSocket),
    await ours('REST, embedded', rest, startEmbedded()),
    { ...(await startBare(postgres)), name: 'Bare Postgres', child: null },
  ];
  const fresh = async (it) => ({
    ...it,
    empty: await storedIn(it.databaseUrl),
    moves: 0,
    rounds: [],
  });
  return Promise.all(all.map(fresh));
}

/** Plays each script once, all at the same time. Gives the latencies and what the play used. */
async function playSet(postgres, { databaseUrl, child, tableOf }, scripts: Script[]) {
  const tables = await Promise.all(scripts.map(tableOf));
  const gauges = async () => ({
    wal: databaseUrl ? await usage.walBytes(databaseUrl) : NaN,
    serverCpu: child ? usage.cpuOf(child.pid) : NaN,
    postgresCpu: databaseUrl ? usage.cpuOfPostgres(postgres) : NaN,
  });
  const before = await gauges();
  const began = performance.now();
  const latencies = (await Promise.all(tables.map((it) => it.playTo()))).flat();
  const seconds = (performance.now() - began) / 1000;
  const after = await gauges();
  const used = Object.keys(before).map((gauge) => [gauge, after[gauge] - before[gauge]]);
  return { ...Object.fromEntries(used), latencies, seconds };
}

async function playRound(postgres, contestant, scripts: Script[]) {
  const { databaseUrl, child, empty } = contestant;
  const sets = [];
  const total = (gauge: string) => sets.reduce((sum, set) => sum + set[gauge], 0);
  while (total('seconds') < SHORTEST_TURN_SECONDS && sets.length < MOST_SETS) {
    sets.push(await scoped(() => playSet(postgres, contestant, scripts)));
  }
  const latencies = sets.flatMap((set) => set.latencies);
  const memory = child ? usage.residentBytes(child.pid) / 1e6 : NaN;

  if (databaseUrl) await usage.settle(databaseUrl);
  contestant.moves += latencies.length;
  return {
    rate: latencies.length / total('seconds'),
    p50: median(latencies),
    p99: quantile(latencies, 0.99),
    serverCpu: total('serverCpu') / latencies.length,
    postgresCpu: total('postgresCpu') / latencies.length,
    wal: total('wal') / latencies.length,
    stored: ((await storedIn(databaseUrl)) - empty) / contestant.moves,
    memory,
  };
}

export async function run(postgres, { rounds }): Promise<Results> {
  const scripts = wholeGames(GAMES);
  const all = await contestants(postgres);
  // Round 0 warms every contestant up, and is not counted. The order turns with each round.
  for (let round = 0; round <= rounds; round++) {
    for (const turn of all.keys()) {
      const contestant = all[(round + turn) % all.length];
      const result = await playRound(postgres, contestant, scripts);
      if (round > 0) contestant.rounds.push(result);
      const rate = `${figure(result.rate)} moves a second, load ${figure(loadavg()[0], 1)}`;
      console.error(`  round ${round}, ${contestant.name}: ${rate}`);
    }
  }
  return resultsOf(all);
}

function resultsOf(all): Results {
  const [peer, overRest, overGraphql, minimal, overSocket, embedded] = all;
  const onPostgres = [overRest, overGraphql, minimal, overSocket];
  const middle = ({ rounds }, measure: string) => median(rounds.map((round) => round[measure]));
  const ratios = ({ rounds }, measure: string) =>
    rounds.map((round, index) => round[measure] / peer.rounds[index][measure]);

  const medians = MEASURES.map(([measure, label, digits]) => [
    label,
    ...all.map((it) => middle(it, measure)).map((it) => (isNaN(it) ? '' : figure(it, digits))),
  ]);
  const spread = (values: number[], digits: number) => {
    const [least, mid, most] = [0, 0.5, 1].map((share) => figure(quantile(values, share), digits));
    return `${mid} (${least} to ${most})`;
  };
  const paired = MEASURES.slice(1).map(([measure, label]) => [
    label.replace(/, (ms|bytes|MB)$/, ''),
    ...onPostgres.map((it) => spread(ratios(it, measure), 2)),
  ]);
  const against = (contestant, name: string): [string, string] => [
    `Moves a second as a multiple of boardgame.io’s: ${name}`,
    spread(ratios(contestant, 'rate'), 1),
  ];
  const greatest = (figureOf: (contestant) => number) => Math.max(...onPostgres.map(figureOf));

  return {
    headlines: [
      against(overRest, rest.name),
      against(overGraphql, graphql.name),
      against(minimal, minimalRest.name),
      against(overSocket, graphqlOverSocket.name),
      against(embedded, 'REST, on the embedded database'),
    ],
    tables: [
      table([['Median of the rounds', ...all.map(({ name }) => name)], ...medians]),
      table([['As a share of boardgame.io’s', ...onPostgres.map(({ name }) => name)], ...paired]),
    ],
    figures: {
      restRatio: median(ratios(overRest, 'rate')),
      graphqlRatio: median(ratios(overGraphql, 'rate')),
      minimalRatio: median(ratios(minimal, 'rate')),
      socketRatio: median(ratios(overSocket, 'rate')),
      embeddedRatio: median(ratios(embedded, 'rate')),
      memoryRatio: greatest((it) => median(ratios(it, 'memory'))),
      storedBytes: greatest((it) => middle(it, 'stored')),
      walBytes: greatest((it) => middle(it, 'wal')),
    },
  };
}
