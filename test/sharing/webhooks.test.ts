import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { botsAt, DUEL, refusal, register, until } from '../support/api.js';
import { sql, withPostgres } from '../support/databases.js';
import { clock } from '../support/movable-clock.native.js';
import { useService } from '../support/service.js';

const service = useService({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const AGAINST_BOT = { ruleset: DUEL, dealer: 1, bots: botsAt([1]) };
const servers = [];

afterAll(() => {
  clock.reset();
  for (const server of servers) server.close().closeAllConnections();
});

/** A new player, whose webhook on loopback answers as `answer` does. */
async function hooked(answer) {
  const calls = [];
  const server = createServer(async (request, response) => {
    calls.push({ at: clock.now(), headers: request.headers, body: await text(request) });
    answer(response, calls.length);
  });
  servers.push(server.listen(0, '127.0.0.1'));
  await once(server, 'listening');
  const player = await register(service);
  const url = `http://127.0.0.1:${server.address().port}`;
  const hook = await player.ok('post', '/v1/me/webhooks', { url, types: ['game-started'] });
  const deliveries = async () =>
    (await player.read(`/v1/me/webhooks/${hook.id}/deliveries?limit=200`)).items;
  return { player, hook, calls, deliveries };
}

test('a webhook that never answers holds few attempts, and another’s notice passes them all', async () => {
  const [silent, other] = [await hooked(() => {}), await hooked((it) => it.end())];
  await Promise.all(Array.from({ length: 150 }, () => silent.player.create(AGAINST_BOT)));
  await until(() => silent.calls.length >= 16);
  await other.player.create(AGAINST_BOT);
  await until(() => other.calls.length);
  expect(silent.calls).toHaveLength(16);
  expect((await silent.deliveries()).filter(({ attempts }) => attempts === 0)).toHaveLength(150);
});

test('after Retry-After a webhook is sent nothing, new notices included, until that time', async () => {
  const { player, calls, deliveries } = await hooked((response, count) =>
    response.writeHead(count === 1 ? 429 : 204, { 'retry-after': '60' }).end(),
  );
  await player.create(AGAINST_BOT);
  await until(deliveries, ([it]) => it?.attempts);
  await player.create(AGAINST_BOT);
  await until(() => (clock.set(clock.now() + 10_000), calls.length === 3));
  clock.reset();
  expect(calls[1].at).toBeGreaterThanOrEqual(calls[0].at + 60_000);
});

test('after a rotation both secrets verify a notice, unless there is to be no overlap', async () => {
  const { player, hook, calls } = await hooked((it) => it.end());
  const path = `/v1/me/webhooks/${hook.id}/secret`;
  const verifiedBy = async (...hooks) => {
    await player.create(AGAINST_BOT);
    const { body, headers } = await until(() => calls.pop());
    return hooks.map(({ secret }) => {
      try {
        return Boolean(new Webhook(secret).verify(body, headers));
      } catch {
        return false;
      }
    });
  };
  const second = await player.ok('post', path);
  expect(await verifiedBy(hook, second)).toEqual([true, true]);
  const { data } = await player.graphql(
    `mutation { third: rotateWebhookSecret(input: { id: "${hook.id}", overlapSeconds: 0 }) { secret } }`,
  );
  expect(await verifiedBy(hook, second, data.third)).toEqual([false, false, true]);
  expect(refusal(await (await register(service)).post(path))).toBe('404 NOT_FOUND');
});

withPostgres('on Postgres', () => {
  test('a hook’s notices are kept for seven days, and up to 100,000', async () => {
    const [busy, idle] = [await hooked(() => {}), await hooked(() => {})];
    const add = ({ hook }, count, step) =>
      sql(
        service.database,
        `INSERT INTO deliveries (webhook_id, notice_id, type, game_id, version, created_at, status)
         SELECT $1, n, 'your-turn', $1, n, now() - (n - 0.5) * $3::interval, 'delivered'
         FROM generate_series(1, $2) AS n`,
        [hook.id, count, step],
      );
    await Promise.all([add(busy, 100_005, '1 second'), add(idle, 9, '1 day')]);
    await service.restart();
    const oldest = async ({ hook }) =>
      (
        await sql(service.database, 'SELECT max(version) FROM deliveries WHERE webhook_id = $1', [
          hook.id,
        ])
      )[0].max;
    expect(
      await until(
        () => oldest(busy),
        (it) => it < 100_005,
      ),
    ).toBe(100_000);
    expect(await oldest(idle)).toBe(7);
  });
});
