/** The same requests to two services, one of which has ten times as many games stored. */
import { range } from '../../src/lib/lists.js';
import { figure, table } from '../../test/faults/markdown.js';
import { json, text } from '../support/http.js';
import { median, type Results, timed } from '../support/measure.js';
import { longGames } from '../support/scripts.js';
import { startMarbled } from '../support/server.js';
import { POOL, stock } from '../support/stock.js';
import { marbledTable, rest } from '../tables/marbled.js';

const SIZES = [10_000, 100_000];
const TABLES = 8;
const WARM_UPS = 400;
const SAMPLES = 800;
const PAGE = 20;

/** Makes sure first that the page is full, since an empty one would be quick at any size. */
async function pageOf(path: string, token: string) {
  const url = `${path}&limit=${PAGE}`;
  const { items } = await json(url, { token });
  if (items.length !== PAGE) throw new Error(`${url} has ${items.length} items`);
  return () => timed(() => text(url, { token }));
}

async function requestsTo(postgres, games: number) {
  const server = await startMarbled(postgres);
  const { url } = server;
  const { token, club } = await stock(server, games);
  const scripts = longGames(TABLES, (WARM_UPS + SAMPLES) / TABLES);
  const tables = await Promise.all(scripts.map((script) => marbledTable(url, rest, script)));
  // The copies ended a minute apart. These are a tenth of them, from the middle.
  const [since, until] = [0.055, 0.045].map((share) =>
    new Date(Date.now() - share * games * 60_000).toISOString(),
  );
  return {
    move: (sample: number) => tables[sample % TABLES].move(),
    inbox: () => timed(() => text(`${url}/v1/me/games`, { token })),
    lobby: await pageOf(`${url}/v1/games?status=waiting`, token),
    standings: await pageOf(`${url}/v1/standings?host=${club.id}&tag=season`, token),
    leaderboard: await pageOf(`${url}/v1/leaderboards/${POOL}?`, token),
    search: await pageOf(`${url}/v1/me/games?tag=cup&since=${since}&until=${until}`, club.token),
  };
}

export async function run(postgres): Promise<Results> {
  const services = [];
  for (const games of SIZES) services.push(await requestsTo(postgres, games));

  const results: Results = { headlines: [], tables: [], figures: {} };
  const rows = [['Games stored', ...SIZES.map((games) => figure(games))]];
  for (const request of Object.keys(services[0])) {
    const times = services.map(() => []);
    for (const sample of range(WARM_UPS + SAMPLES)) {
      for (const [index, it] of services.entries()) times[index].push(await it[request](sample));
    }
    const [few, many] = times.map((all) => median(all.slice(WARM_UPS)));
    const name = request[0].toUpperCase() + request.slice(1);
    rows.push([`${name}, p50, ms`, figure(few, 2), figure(many, 2)]);
    results.headlines.push([
      `${name} with 100,000 games against 10,000`,
      `${figure(many / few, 2)} times`,
    ]);
    results.figures[`${request}ScaleRatio`] = many / few;
  }
  return { ...results, tables: [table(rows)] };
}
