import { randomUUID } from 'node:crypto';
import { StreamTickets } from '../../dist/src/identity/stream-tickets.js';
import { Sql } from '../../dist/src/platform/database/sql.js';
import { unavailable } from '../../dist/src/platform/errors.js';
import { MarbledClient } from '../../src/client/index.js';
import { startProxy } from '../client/proxy.js';
import { Caller, DUEL, refusal, register } from '../support/api.js';
import { spec } from '../support/contract.native.js';
import { useService } from '../support/service.js';
import { listen } from '../support/streams.js';
import { minutesLater } from './clock.native.js';
import { reachInto } from './inside.js';

const inside = reachInto({ sql: Sql, tickets: StreamTickets });
const service = useService({}, { imports: [inside.module] });
const nobody = new Caller(service);
const keyed = (key) => ({ 'idempotency-key': key });
const signUp = (key, name = 'South') => nobody.post('/v1/players', { name }, keyed(key));

describe('a request for a token that is repeated', () => {
  test('gets the first player and token, also in a race and through the other API', async () => {
    const key = randomUUID();
    const [first, ...others] = await Promise.all([1, 2, 3].map(() => signUp(key)));
    expect(first.body.repeatable).toBe(true);
    expect(others.map(({ body }) => body)).toEqual([first.body, first.body]);
    const { data } = await nobody.graphql(
      'mutation ($input: NameInput!) { registerPlayer(input: $input) { id name bot token repeatable } }',
      { input: { name: 'South', idempotencyKey: key } },
    );
    expect(data.registerPlayer).toEqual(first.body);
    expect((await new Caller(service, first.body.token).read('/v1/me')).id).toBe(first.body.id);

    const stored = JSON.stringify(await inside.sql.rows('SELECT * FROM tokens'));
    expect([stored.includes(key), stored.includes(first.body.token.slice(4))]).toEqual([
      false,
      false,
    ]);
    expect(await inside.sql.rows("SELECT FROM players WHERE name = 'South'")).toHaveLength(1);
  });

  test('gets no token with another name, or after an hour', async () => {
    const key = randomUUID();
    await signUp(key);
    expect(refusal(await signUp(key, 'North'))).toBe('422 IDEMPOTENCY_KEY_REUSED');
    expect(refusal(await minutesLater(61, () => signUp(key)))).toBe('422 IDEMPOTENCY_KEY_REUSED');
  });

  test.each([
    '1',
    'the-first-registration-of-player-south',
    '00000000-0000-4000-8000-000000000001',
  ])('gets a new player, and is told so, if its key is as easy to guess as %s', async (key) => {
    const [first, second] = [(await signUp(key)).body, (await signUp(key)).body];
    expect([first.repeatable, second.repeatable]).toEqual([false, false]);
    expect(second.id).not.toBe(first.id);
  });

  test('at sign-in still needs the password, and does not bring back a revoked token', async () => {
    const player = await register(service);
    const credentials = { login: 'repeater', password: 'four marbles' };
    await player.ok('put', '/v1/me/credentials', credentials);
    const headers = keyed(randomUUID());
    const signIn = (body) => nobody.post('/v1/tokens', { ...credentials, ...body }, headers);
    const { token } = (await signIn()).body;
    expect((await signIn()).body.token).toBe(token);
    expect(refusal(await signIn({ password: 'wrong' }))).toBe('401 UNAUTHENTICATED');
    await player.ok('delete', '/v1/me/tokens');
    expect((await signIn()).body.token).not.toBe(token);
  });

  test('is what the SDK sends when the answer is lost', async () => {
    let requests = 0;
    const proxy = await startProxy(service, () => (requests++ ? 'pass' : 'lose-response'));
    await new MarbledClient({ baseUrl: proxy.url, backoffMs: 1 }).registerPlayer({ name: 'Lost' });
    await proxy.stop();
    expect(requests).toBe(2);
    expect(await inside.sql.rows("SELECT FROM players WHERE name = 'Lost'")).toHaveLength(1);
  });
});

test('a webhook is made once for a key, and its secret rotated once', async () => {
  const [player, other] = [await register(service), await register(service)];
  const create = (who, url) => who.post('/v1/me/webhooks', { url }, keyed('1'));
  const { body } = await create(player, 'https://example.com/');
  expect((await create(player, 'https://example.com/')).body).toEqual(body);
  expect(refusal(await create(player, 'https://example.org/'))).toBe('422 IDEMPOTENCY_KEY_REUSED');
  expect((await create(other, 'https://example.com/')).body.id).not.toBe(body.id);

  const rotate = (key, input = {}) =>
    player.post(`/v1/me/webhooks/${body.id}/secret`, input, keyed(key));
  const { secret } = (await rotate('2')).body;
  expect((await rotate('2')).body.secret).toBe(secret);
  expect(refusal(await rotate('2', { overlapSeconds: 5 }))).toBe('422 IDEMPOTENCY_KEY_REUSED');
  expect([body.secret, secret]).not.toContain((await rotate('3')).body.secret);
});

test('every write takes a key, but those whose repeat does no harm', () => {
  const keyless = Object.values(spec.paths)
    .flatMap(({ get, delete: deletion, ...writes }) => Object.values(writes))
    .filter(({ parameters }) => !parameters.some(({ name }) => name === 'Idempotency-Key'));
  expect(keyless.map(({ operationId }) => operationId).sort()).toEqual([
    ...[
      'adminCorrectResult',
      'adminCreatePlayer',
      'adminCreateRecoveryCode',
      'adminEndGame',
      'adminHideGame',
      'adminUpdateApplication',
      'adminUpdatePlayer',
    ],
    ...['analysis', 'blockPlayer', 'createAppPlayerToken', 'createPushSubscription'],
    ...['createTicket', 'markMessagesRead', 'putAppPlayer', 'requestPasswordReset'],
    ...['resetPassword', 'rules', 'setCredentials', 'setEmail', 'setSchedule', 'setVacation'],
    ...['undoEmailChange', 'verifyEmail'],
  ]);
});

describe('a ticket that has expired', () => {
  async function statusOf(url, headers) {
    const stream = await listen(nobody, url, headers);
    stream.close();
    return stream.status;
  }

  async function opened(pathOf = ({ id }) => `/v1/games/${id}/stream?view=spectator&`) {
    const player = await register(service);
    const game = await player.create({ ruleset: DUEL });
    const { ticket } = await player.ok('post', '/v1/tickets');
    const url = `${pathOf(game)}ticket=${ticket}`;
    const stream = await listen(nobody, url);
    return { player, game, ticket, url, stream };
  }

  /** What `EventSource` would send back if the stream broke before its first event. */
  async function firstIdOf(url) {
    const reader = (await fetch(service.url + url)).body.getReader();
    const { value } = await reader.read();
    await reader.cancel();
    return { 'last-event-id': /^id: (.*)$/m.exec(Buffer.from(value).toString())[1] };
  }

  test('resumes the stream that it opened, after a restart too, and opens nothing else', async () => {
    const { player, game, ticket, url, stream } = await opened();
    await stream.waitFor(1);
    const resuming = { 'last-event-id': stream.ids[0] };
    const other = await player.create({ ruleset: DUEL });
    await service.restart();
    await player.act(game, 'bots', {});

    await minutesLater(600, async () => {
      const resumed = await listen(nobody, url, resuming);
      expect((await resumed.waitFor(1))[0].version).toBe(2);
      resumed.close();
      for (const path of [`games/${game.id}/stream`, `games/${other.id}/stream`, 'me/stream', 'me'])
        expect(await statusOf(`/v1/${path}?ticket=${ticket}`, resuming)).toBe(401);
    });
  });

  test.each([
    () => '/v1/me/stream?',
    ({ id }) => `/v1/games/${id}/stream?after=1&`,
    ({ id }) => `/v1/games/${id}/messages/stream?`,
  ])('resumes a stream that has sent no event yet (%#)', async (pathOf) => {
    const { url, stream } = await opened(pathOf);
    stream.close();
    const resuming = await firstIdOf(url);
    expect(await minutesLater(2, () => statusOf(url, resuming))).toBe(200);
  });

  test('is useless to one who has only the URL, even while its stream is open', async () => {
    const [{ url, stream }, other] = [await opened(), await opened()];
    await other.stream.waitFor(1);
    await minutesLater(2, async () => {
      expect(await statusOf(url)).toBe(401);
      for (const guess of ['1', '1~', other.stream.ids[0]])
        expect(await statusOf(url, { 'last-event-id': guess })).toBe(401);
    });
    for (const it of [stream, other.stream]) it.close();
  });

  test('dies with its token', async () => {
    const { player, url, stream } = await opened();
    const resuming = await firstIdOf(url);
    const [{ id }] = (await player.read('/v1/me/tokens')).items;
    await player.ok('delete', `/v1/me/tokens/${id}`);
    await stream.end();
    expect(await minutesLater(2, () => statusOf(url, resuming))).toBe(401);
  });

  test('gets an empty stream while the service is unavailable, since a 503 would stop EventSource', async () => {
    const { url, stream } = await opened();
    stream.close();
    const outage = jest.spyOn(inside.tickets, 'identify').mockRejectedValue(unavailable('Away.'));
    const { status, headers, text } = await nobody.get(url, { accept: 'text/event-stream' });
    expect([status, headers['content-type']]).toEqual([200, 'text/event-stream']);
    expect(text).toMatch(/^: .*UNAVAILABLE.*\n\n$/);
    expect(await statusOf(url)).toBe(503);
    outage.mockRestore();
  });
});
