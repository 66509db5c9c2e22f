import { Caller, DUEL, refusal, register } from '../support/api.js';
import { recorded } from '../support/recorded.js';
import { useService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';

const service = useService({
  RATE_LIMIT: 'on',
  RATE_READS: '100',
  RATE_ADDRESS_FACTOR: '100',
  MAX_QUERY_COST: '6000',
});
const times = (count, make) => Promise.all(Array.from({ length: count }, make));
let game;

beforeAll(async () => {
  const importer = await register(service);
  game = await importer.ok('post', '/v1/games/import', recorded('marbles-6-3-one-die'));
});

const logPath = (query) => `/v1/games/${game.id}/log?watch=${game.watch}&${query}`;
const logField = (first, nodes) =>
  `gameLog(gameId: "${game.id}", watch: "${game.watch}", first: ${first}) { nodes { ${nodes} } }`;

/** How many plain reads are left of a new player's allowance after a request. */
async function readsLeftAfter(request) {
  const player = await register(service);
  await request(player);
  const answers = await times(100, () => player.get('/v1/decks'));
  return answers.filter(({ status }) => status === 200).length;
}

test('a page is charged for its entries, and for the games that come with them', async () => {
  expect(await readsLeftAfter((it) => it.read(logPath('limit=5')))).toBe(99);
  expect(await readsLeftAfter((it) => it.read(logPath('limit=500')))).toBe(94);
  expect(await readsLeftAfter((it) => it.read(logPath('limit=500&include=game')))).toBe(44);
  expect(await readsLeftAfter((it) => it.graphql(`{ ${logField(500, 'game { version }')} }`))).toBe(
    42,
  );
});

test('a burst of large pages is cut off where the allowance ends', async () => {
  const player = await register(service);
  const answers = await times(10, () => player.get(logPath('limit=400&include=game')));
  const served = answers.filter(({ status }) => status === 200);
  expect(served.length).toBeLessThanOrEqual(3);
  expect(new Set(answers.map(refusal))).toEqual(new Set(['200 undefined', '429 RATE_LIMITED']));
});

test('an answer is bounded by what its lists really hold, over HTTP and a WebSocket', async () => {
  const query = `{ ${logField(500, 'game { seats { seat } position { marbles } }')} }`;
  const socket = subscribe(await register(service), query);
  await socket.end();
  const { data, errors } = await (await register(service)).graphql(query);
  expect(data).toBeNull();
  for (const [error] of [errors, socket.errors]) {
    expect(error.message).toContain('more than 6000 list items');
    expect(error.extensions.code).toBe('QUERY_TOO_COMPLEX');
  }
});

test('a move is answered while a long page is still being made', async () => {
  const [reader, player] = [new Caller(service), await register(service)];
  const answered = [];
  const page = reader
    .read(logPath('limit=1000&include=game&view=all'))
    .then(() => answered.push('page'));
  await reader.read('/v1/decks');
  const table = await player.create({
    ruleset: DUEL,
    dealer: 1,
    bots: [{ seat: 1, level: 'random' }],
  });
  await player.act(table, 'moves', { move: table.legalMoves[0].move });
  answered.push('move');
  await page;
  expect(answered).toEqual(['move', 'page']);
});

test('spectators who resume at once each get what they lack', async () => {
  const path = `/v1/games/${game.id}/stream?watch=${game.watch}&after=${game.version - 3}`;
  const streams = await times(200, () => listen(new Caller(service), path));
  const heard = await Promise.all(
    streams.map(async (it) => (await it.end()).map(({ version }) => version)),
  );
  expect(heard).toEqual(heard.map(() => [2, 1, 0].map((back) => game.version - back)));
});

test('a long page over REST has its tag, its type and its cursor', async () => {
  const reader = new Caller(service);
  const { body, headers } = await reader.get(logPath('limit=120'));
  expect([body.items.length, body.next, headers['content-type']]).toEqual([
    120,
    120,
    'application/json; charset=utf-8',
  ]);
  expect((await reader.get(logPath('limit=120'), { 'if-none-match': headers.etag })).status).toBe(
    304,
  );
});
