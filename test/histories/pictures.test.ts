import { inflateSync } from 'node:zlib';
import { PngRenderer } from '../../dist/src/histories/pictures/png-renderer.js';
import { Workers } from '../../dist/src/platform/workers/workers.js';
import { botsAt, Caller, DUEL, refusal, register, seatTable, until } from '../support/api.js';
import { marbled } from '../support/processes.js';
import { useService } from '../support/service.js';

const service = useService({ RATE_LIMIT: 'on', RATE_PICTURES: '10' });
const STRIP = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="1"/>';
const DOG = { game: 'tock', seats: 4, preset: 'dog' };

const pathOf = ({ id }, type, query = '') => `/v1/games/${id}/board.${type}?${query}`;
const svgOf = async (caller, game, query?) => String(await caller.read(pathOf(game, 'svg', query)));
const pngOf = (caller, game, query?) => caller.read(pathOf(game, 'png', query));
const cardsIn = (svg) => svg.match(/(?<=data-card=")\w+/g) ?? [];

/** A table that waits for an opponent, so that its picture changes only with its host's name. */
async function tableOf(name) {
  const host = await register(service, name);
  return { host, game: await host.create({ ruleset: DUEL }) };
}

test('a PNG is a whole image in the proportions of the SVG, and is not sent twice', async () => {
  const { host, game } = await tableOf('Ann');
  const { headers, body } = await host.get(pathOf(game, 'png'));
  expect(headers['content-type']).toBe('image/png');
  const [width, height] = [body.readUInt32BE(16), body.readUInt32BE(20)];
  const [, svgWidth, svgHeight] = /viewBox="0 0 (\d+) (\d+)"/.exec(await svgOf(host, game));
  expect([width, height]).toEqual([1140, Math.ceil((svgHeight * 1140) / svgWidth)]);
  const rows = inflateSync(body.subarray(body.indexOf('IDAT') + 4));
  expect(rows).toHaveLength(height * (1 + 4 * width));
  const again = await host.get(pathOf(game, 'png'), { 'if-none-match': headers.etag });
  expect(again.status).toBe(304);
});

test('a PNG draws the letters of a name, and calls a seat whose name it cannot draw by its number', async () => {
  const pictures = [];
  for (const name of [
    'Дима',
    'Маша',
    '玩家',
    'Seat 0',
    '<image href="x"/>&שלום علي e\u0301\u0301',
  ]) {
    const { host, game } = await tableOf(name);
    pictures.push((await pngOf(host, game)).toString('base64'));
  }
  expect(pictures.map((picture) => pictures.indexOf(picture))).toEqual([0, 1, 2, 2, 4]);
});

test.each(['facing=2', 'facing=-1', 'facing=south', 'labels=seats', 'at=9'])(
  '%s is refused, naming the field',
  async (query) => {
    const { host, game } = await tableOf('Ann');
    for (const type of ['svg', 'png']) {
      const answer = await host.get(pathOf(game, type, query));
      expect([refusal(answer), answer.body.field]).toEqual([
        '400 INVALID_INPUT',
        query.split('=')[0],
      ]);
    }
  },
);

describe('in an exchange', () => {
  /** Two tables that differ only in the card that seat 0 has chosen. */
  const tables = [];
  beforeAll(async () => {
    for (const index of [0, 1]) {
      const table = await seatTable(service, { ruleset: DOG, seed: 'gift', visibility: 'public' });
      const { entry } = await table.players[0].move(table.game, (moves) => moves[index]);
      tables.push({ ...table, move: entry.move });
    }
  });

  test('a picture shows the hand of its view, whichever seat it faces, and all who are awaited', async () => {
    const [{ game, players }] = tables;
    const svg = await svgOf(players[1], game, 'facing=0');
    expect(cardsIn(svg)).toEqual((await players[1].game(game)).position.hand);
    expect(svg.match(/(?<=data-awaited=")\d/g)).toEqual(['1', '2', '3']);
    expect(svg).toContain('<title>Dog, 4 seats in 2 teams</title>');
    expect(svg).toContain('<desc>Seat 0 chooses a card for Seat 2.</desc>');
    expect(cardsIn(await svgOf(players[1], game, 'view=spectator'))).toEqual([]);
    expect(refusal(await players[1].get(pathOf(game, 'png', 'view=0')))).toBe('403 FORBIDDEN');
  });

  test('only the giver’s picture tells which card was chosen', async () => {
    for (const draw of [svgOf, pngOf]) {
      const alike = [];
      for (const seat of [0, 1, 2, 'spectator']) {
        const [one, other] = await Promise.all(
          tables.map(({ game, players }) => draw(players[seat] ?? new Caller(service), game)),
        );
        alike.push(Buffer.from(one).equals(Buffer.from(other)));
      }
      expect(alike).toEqual([false, true, true, true]);
    }
  });

  test('the terminal replay names the gift only to its giver', async () => {
    const [{ game, players, move }] = tables;
    for (const seat of [1, 3]) await players[seat].act(game, 'resign');
    const record = JSON.stringify(await players[0].read(`/v1/games/${game.id}/export`));
    const at = String(game.version + 1);
    const [giver, other] = await Promise.all(
      ['0', '1'].map(async (view) => {
        const { stdout } = await marbled(['replay', '-', '--at', at, '--view', view], {}, record);
        return stdout;
      }),
    );
    expect(giver).toMatch(new RegExp(`^Version ${at} of \\d+: ${move}\nDog`));
    expect(giver).toMatch(/Seat 0 chooses (\w+[♠♥♦♣]|a joker) for Seat 2\./);
    expect(other).toMatch(/^Version \d+ of \d+\nDog/);
    expect(other).toContain('Seat 0 chooses a card for Seat 2.');
    expect(other).not.toContain('gives');
  });
});

test('one who asks for many PNGs delays another by few, and is refused past the rate', async () => {
  const [greedy, modest] = [await tableOf('Greedy'), await tableOf('Modest')];
  const game = await greedy.host.create({ ruleset: DUEL, dealer: 1, bots: botsAt([1]) });
  const order = [];
  const ask = async (who, { host }, table, query?) => {
    const answer = await host.get(pathOf(table, 'png', query));
    order.push(answer.status === 200 ? who : refusal(answer));
  };
  const queries = ['0', 'spectator'].flatMap((view) =>
    [0, 1].flatMap((facing) =>
      ['', '&labels=holes'].map((labels) => `view=${view}&facing=${facing}${labels}`),
    ),
  );
  const many = queries.map((query) => ask('greedy', greedy, game, query));
  await until(() => order.length > 0);
  await Promise.all([...many, ask('modest', modest, modest.game)]);
  expect(order.indexOf('modest')).toBeLessThan(queries.length - 2);

  for (let more = 0; more < 3; more++) await ask('greedy', greedy, game);
  expect(order.slice(-3)).toEqual(['greedy', 'greedy', '429 RATE_LIMITED']);
  expect((await greedy.host.get(pathOf(game, 'svg'))).status).toBe(200);
});

test('64 PNGs may wait for a caller or an application, and 256 in all', async () => {
  const workers = new Workers({ botThreads: 1 });
  const renderer = new PngRenderer(workers);
  let pictures = 0;
  const ask = (count, payerOf) =>
    Promise.allSettled(
      Array.from({ length: count }, (_, n) =>
        renderer.render(payerOf(n), `${STRIP}<!--${pictures++}-->`),
      ),
    );
  const outcomes = await Promise.all([
    ask(65, () => ({ playerId: 'one' })),
    ask(66, (n) => ({ playerId: `user ${n}`, application: { id: 'chat' } })),
    ask(131, (n) => ({ playerId: `player ${n}` })),
  ]);
  await workers.onModuleDestroy();
  expect(outcomes.map((all) => all.flatMap(({ reason }) => reason?.code ?? []))).toEqual(
    [1, 2, 3].map((count) => Array(count).fill('UNAVAILABLE')),
  );
});

test('PNGs that still wait when the service stops are refused, and are no fault', async () => {
  const workers = new Workers({ botThreads: 1 });
  const renderer = new PngRenderer(workers);
  const waiting = Promise.allSettled([1, 2].map(() => renderer.render({ playerId: 'one' }, STRIP)));
  await workers.onModuleDestroy();
  expect((await waiting).map(({ reason }) => reason?.code)).toEqual(['UNAVAILABLE', 'UNAVAILABLE']);
});
