import { createPublicKey, verify } from 'node:crypto';
import { botsAt, Caller, DUEL, refusal, register, until } from '../support/api.js';
import { newDatabase } from '../support/databases.js';
import { PUBLIC_URL } from '../support/mail-server.js';
import { backupOf, restoreInto, withOpen } from '../support/operations.js';
import { PUSH_SETTINGS } from '../support/push-receiver.js';
import { Service } from '../support/service.js';
import { DAY, HOUR, now } from '../support/time-travel.js';
import { query } from '../support/time-travel.native.js';
import { duel, MINUTE, settled, takeWarnings, useNotifyingService, wait } from './support.js';

const { service, smtp, pushService } = useNotifyingService();
const PATH = '/v1/me/push-subscriptions';
const typesIn = ({ pushes }) => pushes.map(({ type }) => type);
const endpointsOf = async (player) => (await player.read(PATH)).items.map((it) => it.endpoint);

async function pair(choices?) {
  const [ann, bo] = [await register(service, 'Ann'), await register(service, 'Bo')];
  return { ann, bo, browser: await pushService.subscribe(ann, choices) };
}

/** The claims of a push's VAPID token, or false unless this key has signed it. */
function claimsOf({ headers }, publicKey) {
  const [, signed, signature] = /t=([\w-]+\.[\w-]+)\.([\w-]+)/.exec(headers.authorization);
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const proof = Buffer.from(signature, 'base64url');
  return (
    verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, proof) &&
    JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString())
  );
}

test('a turn is pushed to each browser, signed, and lives no longer than its deadline', async () => {
  const { ann, bo, browser } = await pair();
  const phone = await pushService.subscribe(ann);
  const game = await duel(ann, bo, { turnSeconds: 3600 });
  await settled();
  const push = {
    id: `${game.id}_${game.version}_your-turn`,
    type: 'your-turn',
    gameId: game.id,
    version: game.version,
    deadline: game.waitingFor[0].deadline,
    text: 'It is your turn, in the game with Bo.',
    url: `${PUBLIC_URL}/#/games/${game.id}`,
    headers: expect.objectContaining({ ttl: expect.stringMatching(/^3[0-5]\d\d$/) }),
  };
  expect([browser.pushes, phone.pushes]).toEqual([[push], [push]]);
  const { features, pushPublicKey } = await new Caller(service).read('/v1/service');
  expect(features).toEqual({ email: true, push: true });
  expect(claimsOf(browser.pushes[0], pushPublicKey)).toMatchObject({
    sub: PUSH_SETTINGS.PUSH_CONTACT,
    aud: new URL(browser.subscription.endpoint).origin,
  });
});

test('a push and a mail say that the other player is a bot account', async () => {
  const { ann, browser } = await pair();
  const address = await smtp.verify(ann);
  await duel(ann, await register(service, 'Greedy', { bot: true }));
  await wait(HOUR);
  expect(browser.pushes).toMatchObject([
    { text: 'It is your turn, in the game with [Bot] Greedy.' },
  ]);
  expect((await smtp.take(address)).text).toContain('[Bot] Greedy');
});

test('a pause gives a turn no second push, and a reminder goes only where it is asked for', async () => {
  const { ann, bo, browser } = await pair();
  const reminded = await pushService.subscribe(ann, { reminders: true });
  const game = await duel(ann, bo, { turnSeconds: 3600 });
  await settled();
  for (const player of [ann, bo]) await player.act(game, 'pause');
  await bo.act(game, 'resume');
  await wait(58 * MINUTE);
  await until(() => reminded.pushes.length > 1);
  await settled();
  expect([browser, reminded].map(typesIn)).toEqual([['your-turn'], ['your-turn', 'deadline-near']]);
});

test('a push waits for the morning, and is dropped if the turn is played in the night', async () => {
  const { ann, bo, browser } = await pair();
  const quietHours = { from: '22:00', to: '08:00' };
  await ann.ok('put', '/v1/me/schedule', { timeZone: 'UTC', quietHours });
  await wait(DAY - (now() % DAY) + 23 * HOUR);
  const [played, waiting] = [await duel(ann, bo), await duel(ann, bo)];
  await wait(8.9 * HOUR);
  await ann.move(played);
  expect(browser.pushes).toEqual([]);
  await wait(0.2 * HOUR);
  expect(browser.pushes.map(({ gameId }) => gameId)).toEqual([waiting.id]);
});

test('a turn that a plan plays is not pushed', async () => {
  const { ann, bo, browser } = await pair();
  const game = await duel(bo, ann);
  const { ruleset, position, you } = await ann.game(game);
  const asked = { ruleset, position: { ...position, turn: you } };
  const moves = (await ann.ok('post', '/v1/analysis', asked)).legalMoves.map(({ move }) => move);
  await ann.ok('put', `/v1/games/${game.id}/plan`, { moves });
  await bo.move(game);
  await until(async () => (await ann.log(game)).some(({ by }) => by === 'plan'));
  await settled();
  expect(browser.pushes).toEqual([]);
});

test('when everyone is away, each is told until when the game waits', async () => {
  const { ann, browser } = await pair();
  const address = await smtp.verify(ann);
  let game = await ann.create({ ruleset: DUEL, turnSeconds: 60, bots: botsAt([1]) });
  while (!game.seats[0].away) game = await wait(2 * MINUTE).then(() => ann.game(game));
  await wait(6 * MINUTE);
  expect(browser.pushes.at(-1)).toMatchObject({ type: 'all-away', deadline: game.expiresAt });
  expect(smtp.to(address).at(-1).text).toMatch(/^Everyone is away.*\nReturn by /);
});

test('404 and 410 remove a subscription, and after 503 the push is tried again', async () => {
  const { ann, bo, browser } = await pair();
  browser.status = 503;
  for (const status of [404, 410]) (await pushService.subscribe(ann)).status = status;
  await duel(ann, bo);
  await until(() => browser.refused.length > 0);
  browser.status = 201;
  await wait(MINUTE);
  expect(takeWarnings(service, 'a push was not sent')[0].status).toBe(503);
  expect(typesIn(browser)).toEqual(['your-turn']);
  expect(await endpointsOf(ann)).toEqual([browser.subscription.endpoint]);
});

test('a subscription is its player’s alone to list and remove, and goes with the account', async () => {
  const { ann, bo, browser } = await pair();
  const { endpoint } = browser.subscription;
  const remove = (player) => player.ok('delete', `${PATH}?${new URLSearchParams({ endpoint })}`);
  await remove(bo);
  await ann.ok('post', PATH, browser.subscription);
  expect([await endpointsOf(ann), await endpointsOf(bo)]).toEqual([[endpoint], []]);
  expect((await ann.read('/v1/me/data')).pushSubscriptions).toMatchObject([{ endpoint }]);
  await remove(ann);
  await duel(ann, bo);
  await settled();
  expect(browser.pushes).toEqual([]);

  const raced = await Promise.all(
    Array.from({ length: 11 }, () => ann.post(PATH, pushService.newBrowser().subscription)),
  );
  expect(raced.filter(({ status }) => status !== 201).map(refusal)).toEqual(['409 LIMIT_REACHED']);
  await ann.ok('delete', '/v1/me');
  expect(await query('SELECT FROM push_subscriptions WHERE player_id = $1', [ann.id])).toEqual([]);
});

test('a device that is signed out from another gets no more pushes', async () => {
  const { ann, bo, browser } = await pair();
  const credentials = { login: `ann-${ann.id.slice(-8)}`, password: 'a long enough password' };
  await ann.ok('put', '/v1/me/credentials', credentials);
  const { token } = await new Caller(service).ok('post', '/v1/tokens', credentials);
  const lost = await pushService.subscribe(new Caller(service, token));
  await ann.ok('delete', '/v1/me/tokens');
  await duel(ann, bo);
  await settled();
  expect([browser, lost].map(typesIn)).toEqual([['your-turn'], []]);
  expect(await endpointsOf(ann)).toEqual([browser.subscription.endpoint]);
  await pushService.subscribe(ann);
  const stored = await query('SELECT FROM push_subscriptions WHERE player_id = $1', [ann.id]);
  expect(stored).toHaveLength(2);
});

test.each([
  ['endpoint', () => ({ endpoint: 'not a URL' })],
  ['endpoint', ({ endpoint }) => ({ endpoint: endpoint.replace('//', '//me:secret@') })],
  ['keys.auth', ({ keys }) => ({ keys: { ...keys, auth: 'AAAA' } })],
  ['keys.p256dh', ({ keys }) => ({ keys: { ...keys, p256dh: `B${'A'.repeat(86)}` } })],
])('a bad %s is refused', async (field, spoil) => {
  const [ann, { subscription }] = [await register(service), pushService.newBrowser()];
  const answer = await ann.post(PATH, { ...subscription, ...spoil(subscription) });
  expect([refusal(answer), answer.body.field]).toEqual(['400 INVALID_INPUT', field]);
});

test('a backup keeps keys, subscriptions, addresses, talk and waiting mail; and private addresses are shut by default', async () => {
  const { ann, bo, browser } = await pair();
  const address = await smtp.verify(ann);
  const game = await duel(ann, bo);
  await bo.act(game, 'messages', { text: 'Good luck' });
  await settled();
  const reads = ['/v1/service', '/v1/me/email', PATH, `/v1/games/${game.id}/messages`];
  const before = await Promise.all(reads.map(ann.read));
  await service.stop();
  const backup = await withOpen(service.database, async (open) => {
    // The copy may be on a Postgres server, whose time is not put forward.
    await open.source.query(`
      INSERT INTO jobs SELECT gen_random_uuid(), 'push', owner, md5(endpoint), payload, now(), now()
      FROM jobs JOIN push_subscriptions ON player_id = owner WHERE owner = '${ann.id}';
      DELETE FROM sent_alerts;
      UPDATE jobs SET created_at = to_timestamp(0), due_at = to_timestamp(0) WHERE owner = '${ann.id}'`);
    return backupOf(open);
  });
  const database = await newDatabase();
  await restoreInto(database, backup);

  const { PUSH_CONTACT } = PUSH_SETTINGS;
  const copy = await Service.start({ ...database, ...smtp.settings, PUSH_CONTACT });
  try {
    const there = ann.on(copy);
    expect(await Promise.all(reads.map(there.read))).toEqual(before);
    expect((await smtp.take(address)).text).toContain(game.id);
    const endpoint = browser.subscription.endpoint.replace('http:', 'https:');
    const answer = await there.post(PATH, { ...browser.subscription, endpoint });
    expect(answer.body.detail).toContain('public address');
    await until(() => copy.log.includes('The address is not a public one'));
  } finally {
    await copy.stop();
  }
  // The push was due there too, for a subscription that was stored while loopback was allowed.
  const sent = 'SELECT FROM sent_alerts WHERE player_id = $1';
  const done = await withOpen(database, ({ source }) => source.query(sent, [ann.id]));
  expect(done).toHaveLength(2);
  expect(typesIn(browser)).toEqual(['your-turn']);
});
