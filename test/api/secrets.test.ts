import { createHash } from 'node:crypto';
import { Caller, playOn, refusal, seatTable } from '../support/api.js';
import { everything } from '../support/selection.js';
import { newDatabase } from '../support/databases.js';
import { backupOf, restoreInto } from '../support/operations.js';
import { Service, useService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';

const service = useService();
const twin = new Service({});
let table, hidden;

/** The service's whole database again, with two cards traded wherever they are. */
async function startTwin([one, other]) {
  await service.stop();
  const lines = (await backupOf(service.database)).split('\n').slice(0, -2);
  const traded = lines
    .map(
      (line) =>
        `${line.replace(new RegExp(`"(${one}|${other})"`, 'g'), (_, card) => `"${card === one ? other : one}"`)}\n`,
    )
    .join('');
  const trailer = JSON.stringify({ sha256: createHash('sha256').update(traded).digest('hex') });
  Object.assign(twin.settings, await newDatabase());
  await restoreInto(twin.database, traded + trailer);
  await Promise.all([service.start(), twin.start()]);
}

beforeAll(async () => {
  table = await seatTable(service, { seed: 'secrets', hints: true, visibility: 'public' });
  while ((await playOn(table, 1)).position.turn !== 0);
  const { players, game } = table;
  const shown = JSON.stringify(await players[0].log(game));
  const hands = await Promise.all(
    [1, 2].map(async (seat) => (await players[seat].game(game)).position.hand),
  );
  hidden = hands.map((hand) => hand.find((card) => !shown.includes(`"${card}"`)));
  await startTwin(hidden);
});

afterAll(() => twin.stop());

/** All that one caller can get out of the game, answers and refusals alike. */
async function allSeenBy(caller) {
  const { id } = table.game;
  const { version } = await caller.game(table.game);
  const seen = [];
  const note = ({ status, headers, text, body }) =>
    seen.push([status, headers.etag, text ?? String(body)]);

  const views = ['', 'view=0', 'view=1', 'view=2', 'view=all', 'view=spectator'];
  for (const route of ['', '/log', '/deck', '/board.svg']) {
    for (const view of views) note(await caller.get(`/v1/games/${id}${route}?${view}`));
  }
  for (let at = 1; at <= version; at++) note(await caller.get(`/v1/games/${id}?at=${at}`));
  for (const route of [
    'log?include=game',
    'export',
    'deck/proof',
    'review',
    'hint',
    'stream?view=1',
    'stream?view=all',
  ]) {
    note(await caller.get(`/v1/games/${id}/${route}`));
  }
  for (const path of ['/v1/me/games', '/v1/me/games/export', `/v1/invites/${table.game.invite}`])
    note(await caller.get(path));
  note(await caller.post(`/v1/games/${id}/fork`, { at: version }));
  for (const card of hidden) {
    for (const move of ['discard', 'b0-t0', 'b1-t18', 't0=t18']) {
      note(await caller.post(`/v1/games/${id}/moves`, { move: `${card}:${move}` }));
    }
  }
  for (const view of ['null', '"1"', '"all"']) {
    seen.push(await caller.graphql(`{ game(id: "${id}", view: ${view}) ${everything('Game')} }`));
    seen.push(
      await caller.graphql(
        `{ gameLog(gameId: "${id}", view: ${view}) { nodes ${everything('Entry')} } }`,
      ),
    );
  }
  seen.push(await caller.graphql(`{ exportGame(gameId: "${id}") ${everything('GameRecord')} }`));

  const stream = await listen(caller, `/v1/games/${id}/stream?include=game`);
  const socket = subscribe(
    caller,
    `subscription { gameEvents(gameId: "${id}") ${everything('Entry')} }`,
  );
  seen.push(await stream.waitFor(version), await socket.waitFor(version));
  stream.close();
  socket.close();
  return seen;
}

describe('two games that differ only in hidden cards', () => {
  test('look the same to an opponent, by every route', async () => {
    const [opponent] = table.players;
    expect(await allSeenBy(opponent.on(twin))).toEqual(await allSeenBy(opponent));
  });

  test('look the same to a spectator, by every route', async () => {
    expect(await allSeenBy(new Caller(twin))).toEqual(await allSeenBy(new Caller(service)));
  });

  test('do differ to the seat that holds the card', async () => {
    const handOn = async (where) =>
      (await table.players[1].on(where).game(table.game)).position.hand;
    expect(await handOn(service)).toContain(hidden[0]);
    expect(await handOn(twin)).toContain(hidden[1]);
  });
});

test('the seed and other hands stay shut until the game ends, and then open to all who may see it', async () => {
  const { game, players } = table;
  const spectator = new Caller(service);
  const seed = createHash('sha256').update('secrets').digest('hex');
  expect(JSON.stringify(await allSeenBy(players[0]))).not.toContain(seed);
  expect(refusal(await players[0].get(`/v1/games/${game.id}?view=2`))).toBe('403 FORBIDDEN');

  await players[0].act(game, 'resign');
  await players[2].act(game, 'resign');
  expect((await spectator.read(`/v1/games/${game.id}/deck/proof`)).seed).toBe(seed);
  expect((await spectator.game(game, '?view=all')).seats[1].hand).toContain(hidden[0]);
  expect((await spectator.game(game)).seats[1].hand).toBeNull();
});
