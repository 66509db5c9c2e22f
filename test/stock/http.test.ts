import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { HttpAdapterHost } from '@nestjs/core';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { PlayersService } from '../../dist/src/players/players.service.js';
import { botGame, Caller, DUEL, refusal, register } from '../support/api.js';
import { spec } from '../support/contract.native.js';
import { useService } from '../support/service.js';
import { listen } from '../support/streams.js';
import { reachInto } from './inside.js';

const inside = reachInto({ host: HttpAdapterHost, players: PlayersService });
const service = useService({}, { imports: [inside.module] });
const nobody = new Caller(service);

describe('an offer to upgrade to HTTP/2', () => {
  const H2C = {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'http2-settings': 'AAMAAABkAAQCAAAAAAIAAAAA',
  };

  test('is declined, and the request is served with its body on a connection that lasts', async () => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    async function send(method, path, body, headers) {
      const all = { ...H2C, ...(body && { 'content-type': 'application/json' }), ...headers };
      const sent = request(service.url + path, { method, agent, headers: all });
      const [response] = await once(sent.end(JSON.stringify(body)), 'response');
      return [response.statusCode, JSON.parse(await text(response)), sent.reusedSocket];
    }
    expect(await send('GET', '/v1/rulesets')).toMatchObject([200, { next: null }, false]);
    for (const headers of [{}, { 'transfer-encoding': 'chunked' }, { upgrade: 'websocket' }]) {
      const answer = await send('POST', '/v1/players', { name: 'Java' }, headers);
      expect(answer).toMatchObject([201, { name: 'Java' }, true]);
    }
    expect(await send('POST', '/graphql', { query: '{ __typename }' })).toEqual([
      200,
      { data: { __typename: 'Query' } },
      true,
    ]);
    agent.destroy();
  });

  test('does not keep a stream from opening', async () => {
    const player = await register(service);
    const { id } = await player.create({ ruleset: DUEL });
    const stream = await listen(player, `/v1/games/${id}/stream`, H2C);
    expect(await stream.waitFor(1)).toMatchObject([{ version: 1 }]);
    stream.close();
  });

  const hasCurl = /HTTP2/.test(spawnSync('curl', ['--version']).stdout);
  (hasCurl ? test : test.skip)('is what curl --http2 makes', async () => {
    const json = ['-H', 'content-type: application/json', '-d', '{"name":"curl"}'];
    const args = ['-s', '--http2', '--noproxy', '*', ...json, `${service.url}/v1/players`];
    expect(JSON.parse((await promisify(execFile)('curl', args)).stdout).name).toBe('curl');
  });
});

test('a connection whose answers are never read is closed', async () => {
  const server = inside.host.httpAdapter.getHttpServer();
  const usual = server.timeout;
  expect(usual).toBe(120_000);
  server.timeout = 200;
  const client = connect(new URL(service.url).port, '127.0.0.1').on('error', () => undefined);
  const [socket] = await once(server, 'connection');
  client.pause().write('GET /openapi.json HTTP/1.1\r\nHost: test\r\n\r\n'.repeat(30));
  await once(socket, 'timeout');
  server.timeout = usual;
  expect(socket.destroyed).toBe(true);
  client.destroy();
});

test('no shared cache may keep an answer of GET /graphql, or give the page in its place', async () => {
  const player = await register(service);
  const { body, headers } = await player.get('/graphql?query={me{id}}');
  expect(body.data.me.id).toBe(player.id);
  expect(headers).toMatchObject({
    'cache-control': 'private, no-store',
    vary: 'Accept, Authorization, Act-As, Accept-Language',
  });
  expect((await nobody.get('/graphql', { accept: 'text/html' })).headers.vary).toMatch(/Accept/);
  const respelt = await player.get('/%761/me');
  expect([respelt.status, respelt.headers['cache-control']]).toEqual([200, 'private, no-cache']);
});

describe('input as people type it', () => {
  test('a path may end in a slash, but not where that could be a missing id', async () => {
    const player = await register(service);
    expect(await player.read('/v1/me/')).toEqual(await player.read('/v1/me'));
    expect((await player.read('/v1/rulesets/?limit=2')).items).toHaveLength(2);
    expect((await player.post('/graphql/', { query: '{ me { id } }' })).body.data).toBeTruthy();
    expect(refusal(await player.send('delete', '/v1/me/tokens/'))).toBe('404 NOT_FOUND');
    expect(refusal(await nobody.get('/metrics/'))).toBe('404 NOT_FOUND');
    expect((await player.send('delete', '/v1/me/')).status).toBe(204);
  });

  test('every named value of a query may have any case, and every optional one be empty', async () => {
    const player = await register(service);
    const { id } = await player.create({ ruleset: DUEL });
    const reads = Object.entries(spec.paths).filter(
      ([path, { get }]) => get && !/stream|review|proof|invites|webhooks\//.test(path),
    );
    const named = [];
    for (const [path, { get }] of reads) {
      const url = path.replace('{id}', path.includes('players') ? player.id : id);
      const query = get.parameters.filter((it) => it.in === 'query');
      const needed = query.filter((it) => it.required).map((it) => [it.name, it.schema.enum[0]]);
      async function answer(given) {
        const search = new URLSearchParams({ ...Object.fromEntries(needed), ...given });
        const { status, body } = await player.get(`${url}?${search}`);
        return [path, status, body];
      }
      const blanks = query.filter((it) => !it.required).map(({ name }) => [name, '']);
      expect(await answer(Object.fromEntries(blanks))).toEqual(await answer({}));
      for (const { name, schema } of query) {
        const [value] = name === 'view' ? ['spectator'] : (schema.enum ?? []);
        if (!value) continue;
        named.push(name);
        const typed = await answer({ [name]: ` ${value.toUpperCase()}` });
        expect(typed).toEqual(await answer({ [name]: value }));
      }
    }
    expect(named).toEqual(expect.arrayContaining(['game', 'status', 'role', 'view', 'include']));
    expect(refusal(await player.get('/v1/games?colour='))).toBe('400 INVALID_INPUT');
  });

  test('so may those of a body and of GraphQL, and an id', async () => {
    const player = await register(service);
    const create = (input) => player.ok('post', '/v1/games', input, { 'idempotency-key': 'one' });
    const game = await create({
      ruleset: { game: 'Tock', mode: 'CARDS' },
      visibility: 'Public ',
      bots: [{ seat: 1, level: 'Easy' }],
    });
    const plain = { game: 'tock', mode: 'cards' };
    const bots = [{ seat: 1, level: 'easy' }];
    expect(await create({ ruleset: plain, visibility: 'public', bots })).toEqual(game);
    const hook = { url: 'https://example.com/', types: ['Game-Ended'] };
    expect((await player.ok('post', '/v1/me/webhooks', hook)).types).toEqual(['game-ended']);

    const { data } = await player.graphql(`{
      game(id: "${game.id.toUpperCase()}", view: "Spectator") { view }
      myGames(status: "WAITING", role: "", after: "") { nodes { id } }
    }`);
    expect(data).toEqual({ game: { view: 'spectator' }, myGames: { nodes: [{ id: game.id }] } });
  });

  test('a login is the same with spaces round it, in any case and in either form of an accent', async () => {
    const [player, other] = [await register(service), await register(service)];
    const password = 'four marbles';
    const set = (who, login) => who.send('put', '/v1/me/credentials', { login, password });
    expect((await set(player, ' Łukasz.José ')).body.login).toBe('łukasz.josé');
    const signedIn = await nobody.post('/v1/tokens', { login: 'ŁUKASZ.JOSE\u0301\t', password });
    expect(signedIn.body.id).toBe(player.id);
    expect(refusal(await set(other, 'łukasz.ｊosé'))).toBe('409 LOGIN_TAKEN');
    for (const login of ['two words', 'abc\u3164', ' ab ', 'abc\u200D'])
      expect([login, refusal(await set(other, login))]).toEqual([login, '400 INVALID_INPUT']);
  });
});

describe('a new name', () => {
  test.each([
    ['\u3164', 'something to see'],
    ['\u2800 \uFFA0\u115F', 'something to see'],
    ['North\u202E', 'direction'],
    ['\u2067North', 'direction'],
    ['Deleted player', 'look like'],
    [' DELETED_PLAYER ', 'look like'],
    ['Dеlеtеd\u200B pIaуеr', 'look like'],
    ['Ｄéleted\u3164player', 'look like'],
  ])('may not be %j', async (name, why) => {
    const player = await register(service);
    const expected = { field: 'name', detail: expect.stringContaining(why) };
    expect((await nobody.post('/v1/players', { name })).body).toMatchObject(expected);
    expect((await player.send('patch', '/v1/me', { name })).body).toMatchObject(expected);
  });

  test.each(['مریم\u200Cبانو', 'דנה\u200F', '👩\u200D🚀', '❤️', '李', 'Delighted player'])(
    'may be %j',
    async (name) => expect((await nobody.post('/v1/players', { name })).body.name).toBe(name),
  );

  test('is held to rules that a stored one, and a record that has it, are not', async () => {
    const { host, game } = await botGame(service, { ruleset: DUEL });
    await inside.players.update(host.id, { name: '\u3164' });
    const record = await host.read(`/v1/games/${game.id}/export`);
    expect(record.players).toEqual([{ id: host.id, name: '\u3164' }]);
    expect((await host.post('/v1/games/import', record)).status).toBe(201);
  });
});

describe('the OpenAPI spec', () => {
  test.each([
    ['/v1/games/{id}/stream', 'Entry'],
    ['/v1/me/stream', 'TurnNotice'],
    ['/v1/me/games/export', 'GameRecord'],
  ])('says that %s is a sequence of %s', (path, item) => {
    const [{ schema }] = Object.values(spec.paths[path].get.responses[200].content);
    expect(schema.contentSchema.items.$ref).toBe(`#/components/schemas/${item}`);
  });

  test('takes an event that is yet to come, but not a known one that is wrong', () => {
    const isEvent = new Ajv2020({ strict: false, validateFormats: false }).compile({
      $ref: '#/components/schemas/GameEvent',
      components: spec.components,
    });
    const events = [
      { type: 'GameStarted' },
      { type: 'NoteTaken', seat: 1 },
      { type: 'CardPlayed' },
    ];
    expect(events.map((event) => isEvent(event))).toEqual([true, true, false]);
  });
});
