import { readFileSync } from 'node:fs';
import { ERROR_CODES, isApiError } from '../../src/client/index.js';
import { ERROR_CODES as SERVICE_CODES } from '../../src/platform/errors.js';
import { botsAt, DUEL } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { problem, scriptedClient, signUp } from './support.js';

const service = useSharedService();
const { paths } = JSON.parse(readFileSync('openapi/openapi.json', 'utf8'));
const OPERATIONS = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
);

test.each(OPERATIONS)(
  '$operationId sends $method $path',
  async ({ operationId, path, method, parameters = [], requestBody }) => {
    const { client, requests } = scriptedClient([problem(404, 'NOT_FOUND')], { token: 'secret' });
    const usual = [...(path.match(/{/g) ?? []).map(() => 'x'), ...(requestBody ? [{}] : [])];
    const special = {
      deletePushSubscription: [{ endpoint: 'x' }],
      makeMove: [{ id: 'x', version: 1 }, 'pass'],
      board: [{ game: 'tock' }],
    };
    const call = client[operationId](...(special[operationId] ?? usual));
    await expect(call[Symbol.asyncIterator]?.().next() ?? call).rejects.toMatchObject({
      status: 404,
    });

    const [{ url, headers, method: sent }] = requests;
    expect([sent.toLowerCase(), new URL(url).pathname]).toEqual([
      method,
      path.replace(/{\w+}/g, 'x'),
    ]);
    expect(headers.get('authorization')).toBe('Bearer secret');
    expect(headers.has('idempotency-key')).toBe(
      parameters.some(({ name }) => name === 'Idempotency-Key'),
    );
  },
);

test('the error codes are the service’s', () => {
  expect([...ERROR_CODES].sort()).toEqual(Object.keys(SERVICE_CODES).sort());
});

test('a list is read page by page, and no further than is asked', async () => {
  let requests = 0;
  const client = await signUp(service, 'Player', {
    fetch: (request) => (requests++, fetch(request)),
  });
  const rulesets = client.rulesets({ limit: 5 });
  const all = await rulesets.all();
  expect([all.length, requests]).toEqual([24, 5]);

  for await (const ruleset of rulesets) if (ruleset) break;
  expect(requests).toBe(6);
  const { next } = await rulesets.page();
  expect((await rulesets.page(next)).items).toEqual(all.slice(5, 10));
});

test('an error has the code, the reason and the field that the service gave', async () => {
  const client = await signUp(service);
  const game = await client.createGame({ ruleset: DUEL, dealer: 1, bots: botsAt([1]) });
  const error = await client.makeMove(game, 'X1:discard').catch((thrown) => thrown);
  expect(error).toMatchObject({
    status: 422,
    reason: 'CARD_NOT_IN_HAND',
    message: 'X1 is not in your hand.',
  });
  expect([isApiError(error, 'ILLEGAL_MOVE'), isApiError(error, 'NOT_FOUND')]).toEqual([
    true,
    false,
  ]);
  await expect(client.renameMe({ name: '' })).rejects.toMatchObject({
    code: 'INVALID_INPUT',
    field: 'name',
  });
  await expect(client.withToken(null).me()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

test('a move is answered with its game, unless the caller asks for a minimal answer', async () => {
  const client = await signUp(service);
  const game = await client.createGame({ ruleset: DUEL, dealer: 1, bots: botsAt([1]) });
  const send = (options) =>
    client.makeMove(game, game.legalMoves[0], { idempotencyKey: 'key', ...options });
  const whole = await send({ minimal: false });
  expect(whole.game.version).toBe(game.version + 1);
  expect(await send({ minimal: true })).toEqual({ entry: whole.entry });
});

test('answers that are not JSON are read too', async () => {
  const client = await signUp(service);
  const { id } = await client.createGame({ ruleset: DUEL });
  expect(await client.boardSvg(id)).toContain('<svg');
  const png = await client.boardPng(id, { facing: 1, labels: 'holes' });
  expect([...png.subarray(0, 4)]).toEqual([0x89, 0x50, 0x4e, 0x47]);
  expect(await client.deleteMe()).toBeUndefined();
});
