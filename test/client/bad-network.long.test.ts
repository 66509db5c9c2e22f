import { sensible, TOCK, botsAt, DUEL } from '../support/api.js';
import { seededUniform } from '../support/chance.js';
import { useSharedService } from '../support/service.js';
import { startProxy } from './proxy.js';
import { botsPlay, collect, signUp } from './support.js';

const service = useSharedService();
const proxies = [];
afterEach(() => Promise.all(proxies.splice(0).map((proxy) => proxy.stop())));

async function behindProxy(fateOf, options = {}) {
  const proxy = await startProxy(service, fateOf);
  proxies.push(proxy);
  return signUp(service, 'Player', { baseUrl: proxy.url, backoffMs: 0, retries: 50, ...options });
}

function atRandom(seed, tally) {
  const below = seededUniform(seed);
  return ({ url }) => {
    const isStream = url.includes('/stream');
    const cutAfter = 1 + below(isStream ? 40_000 : 800);
    const fate = ['lose-request', 'lose-response', 'bad-gateway', { cutAfter }][below(8)];
    const final = fate ?? (isStream ? { cutAfter } : 'pass');
    tally.add(`${url.match(/moves|stream/)} ${final.cutAfter ? 'cut' : final}`);
    return final;
  };
}

async function playSeat(client, { id }) {
  const [seen, played] = [[], []];
  for await (const { game, ...entry } of client.gameEvents(id, { include: 'game' })) {
    seen.push(entry);
    if (game.legalMoves.length === 0) continue;
    const { move } = sensible(game.legalMoves);
    const answer = await client.makeMove(game, move);
    played.push({ version: game.version + 1, move });
    expect(answer.entry).toMatchObject(played.at(-1));
  }
  return { seen, played };
}

test('a game is finished through a proxy that drops responses and cuts streams, with no move lost or doubled', async () => {
  const tally = new Set();
  const players = [await behindProxy(atRandom(1, tally)), await behindProxy(atRandom(2, tally))];
  const made = await players[0].createGame({ ruleset: TOCK, bots: botsAt([2, 3]), seed: 'storm' });
  await players[1].joinGame(made.id, { invite: made.invite });

  const runs = await Promise.all(players.map((client) => playSeat(client, made)));

  expect((await players[0].game(made.id)).result.reason).toBe('home');
  for (const [seat, { seen, played }] of runs.entries()) {
    const log = await players[seat].gameLog(made.id).all();
    const logged = log.filter((entry) => entry.seat === seat && entry.move);
    expect(seen).toEqual(log);
    expect(logged.map(({ version, move }) => ({ version, move }))).toEqual(played);
    expect(await players[seat].myGames().all()).toHaveLength(1);
  }
  const faults = ['lose-request', 'lose-response', 'bad-gateway', 'cut'];
  const expected = faults.flatMap((fault) => [`moves ${fault}`, `stream ${fault}`]);
  expect([...tally]).toEqual(expect.arrayContaining(expected));
}, 180_000);

test('a game whose answer is lost is made once', async () => {
  const fates = ['lose-response', 'bad-gateway'];
  const client = await behindProxy(() => fates.shift() ?? 'pass');
  const game = await client.createGame({ ruleset: TOCK });
  expect((await client.myGames().all()).map(({ id }) => id)).toEqual([game.id]);
});

test('a stream that falls silent is opened again', async () => {
  const fates = ['pass', 'stall'];
  const client = await behindProxy(() => fates.shift() ?? 'pass', { silenceMs: 200 });
  const { id } = await client.createGame({ ruleset: TOCK });
  const states = [];
  const entries = client.gameEvents(id, {}, { onConnection: (isOpen) => states.push(isOpen) });
  expect((await entries.next()).value.version).toBe(1);
  expect(states.slice(0, 3)).toEqual([true, false, true]);
  await entries.return();
});

test('a waiting turn is announced once, though each new connection sends it again', async () => {
  const client = await behindProxy(() => 'pass');
  const begin = () => client.createGame({ ruleset: DUEL, dealer: 1, bots: botsAt([1]) });
  const first = await begin();
  const turns = [];
  for await (const notice of client.myTurns()) {
    if (notice.type !== 'your-turn') continue;
    if (turns.push(notice.gameId) === 3) break;
    proxies[0].cutAll();
    await begin();
  }
  expect(turns[0]).toBe(first.id);
  expect(new Set(turns).size).toBe(3);
});

test('a download of my games goes on after its last whole record', async () => {
  let fates = [];
  const client = await behindProxy(() => fates.shift() ?? 'pass');
  for (let count = 0; count < 3; count++) {
    const { id } = await client.createGame({ ruleset: DUEL, dealer: 1, bots: botsAt([1]) });
    await client.resignGame(id);
  }
  const whole = await collect(client.exportMyGames());
  const cutAfter = Buffer.byteLength(JSON.stringify(whole[0])) + 100;
  fates = [{ cutAfter }, 'lose-response', { cutAfter: 10 }];
  expect(await collect(client.exportMyGames())).toEqual(whole);
  fates = [{ cutAfter }];
  expect(await collect(client.exportMyGames({ limit: 2 }))).toEqual(whole.slice(0, 2));
  expect(whole).toHaveLength(3);
});

describe('following a game', () => {
  test('ends at once from the end of an ended game', async () => {
    const client = await signUp(service);
    const { id, version } = await botsPlay(client, DUEL);
    expect(await collect(client.gameEvents(id, { after: version }))).toEqual([]);
    expect(await collect(client.gameEvents(id, { after: version - 2 }))).toHaveLength(2);
  });

  test('ends without an error when it is aborted while waiting', async () => {
    const client = await signUp(service);
    const { id } = await client.createGame({ ruleset: TOCK });
    const stop = new AbortController();
    const entries = client.gameEvents(id, {}, { signal: stop.signal });
    await entries.next();
    const waiting = entries.next();
    stop.abort();
    expect(await waiting).toEqual({ done: true, value: undefined });
  });

  test('throws once the reader has lost the right to see it', async () => {
    const [host, guest] = [await signUp(service), await signUp(service)];
    const { id, watch } = await host.createGame({ ruleset: TOCK });
    const entries = guest.gameEvents(id, { watch });
    await entries.next();
    await host.replaceCodes(id);
    await expect(collect(entries)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });
});
