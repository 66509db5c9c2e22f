/** The memory that idle subscribers take, and what is left of it when they have gone. */
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/lib/lists.js';
import { defer, scoped } from '../../test/faults/cleanup.js';
import { figure, table } from '../../test/faults/markdown.js';
import { until } from '../../test/faults/rig.js';
import { metric } from '../support/http.js';
import { inParallel, type Results } from '../support/measure.js';
import { memoryNow, PROBE } from '../support/memory.js';
import { SEATS } from '../support/scripts.js';
import { type Server, startMarbled } from '../support/server.js';
import { foursome, graphql, rest, seatGame } from '../tables/marbled.js';

const SUBSCRIBERS = 10_000;
const FOURSOMES = 100;
const AT_ONCE = 32;

async function memoryOf({ url, child }: Server, streams: number) {
  const isSo = async () => (await metric(url, 'marbled_open_streams')) === streams;
  await until(`${streams} streams are open`, isSo);
  // Freed pages go back to the system a moment after the collection that frees them.
  let usage;
  for (const pause of [1000, 1000]) {
    await sleep(pause);
    usage = await memoryNow(child);
  }
  return usage;
}

/** Each subscriber is a seat of a running game, on a connection of its own. */
async function measure(postgres, api) {
  const server = await startMarbled(postgres, PROBE);
  const { url } = server;
  const foursomes = await inParallel(range(FOURSOMES), 4, () => foursome(url));
  const games = await inParallel(range(SUBSCRIBERS / SEATS.length), AT_ONCE, async (game) => {
    const tokens = foursomes[game % FOURSOMES];
    const { id: gameId, version: after } = await seatGame(url, tokens);
    return tokens.map((token) => ({ token, gameId, after }));
  });

  const before = await memoryOf(server, 0);
  const during = await scoped(async () => {
    await inParallel(games.flat(), AT_ONCE, async ({ token, ...from }) => {
      defer(await api.follow(url, token, from, () => undefined));
    });
    return memoryOf(server, SUBSCRIBERS);
  });
  const after = await memoryOf(server, 0);
  const each = (now, kind: string) => (now[kind] - before[kind]) / SUBSCRIBERS / 1000;
  return {
    resident: each(during, 'resident'),
    heap: each(during, 'heap'),
    residentLeft: each(after, 'resident'),
    heapLeft: each(after, 'heap'),
  };
}

export async function run(postgres): Promise<Results> {
  const both = [];
  for (const api of [rest, graphql]) both.push(await scoped(() => measure(postgres, api)));
  const row = (label: string, kind: string) => [label, ...both.map((it) => figure(it[kind], 1))];
  const subscriberKb = Math.max(...both.flatMap(({ resident, heap }) => [resident, heap]));
  const givenBack = Math.min(...both.map(({ heap, heapLeft }) => 1 - heapLeft / heap));
  return {
    headlines: [
      ['Memory for each of 10,000 idle subscribers', `${figure(subscriberKb, 1)} KB`],
      ['Their heap that is given back when they leave', `${figure(100 * givenBack, 1)}%`],
    ],
    tables: [
      table([
        ['KB for each subscriber', 'SSE', 'WebSocket'],
        row('Resident, while connected', 'resident'),
        row('Heap and buffers, while connected', 'heap'),
        row('Resident, after leaving', 'residentLeft'),
        row('Heap and buffers, after leaving', 'heapLeft'),
      ]),
    ],
    figures: { subscriberKb, givenBack },
  };
}
