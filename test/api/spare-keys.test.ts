import { useSharedService } from '../support/service.js';

const service = useSharedService();
const ask = (init) => fetch(`${service.url}/browser/tokens`, init);
const save = (keys, headers) =>
  ask({
    method: 'PUT',
    body: JSON.stringify(keys),
    headers: { 'content-type': 'application/json', ...headers },
  });

test('the web client’s tokens come back from their cookie, which authorises nothing and no other site can read', async () => {
  const { token } = await (
    await fetch(`${service.url}/v1/players`, {
      method: 'POST',
      body: '{"name":"Guest"}',
      headers: { 'content-type': 'application/json' },
    })
  ).json();
  const keys = { player: token, guests: ['mbl_one', 'mbl_two'] };
  const [cookie, ...terms] = (await save(keys)).headers.get('set-cookie').split('; ');
  expect(terms).toEqual(['Max-Age=34560000', 'HttpOnly', 'SameSite=Strict']);

  const read = await ask({
    headers: { cookie: `other=1; ${cookie}`, origin: 'https://elsewhere.example' },
  });
  expect([
    await read.json(),
    read.headers.get('cache-control'),
    read.headers.get('access-control-allow-credentials'),
  ]).toEqual([keys, 'private, no-store', null]);
  expect([
    (await fetch(`${service.url}/v1/me`, { headers: { cookie } })).status,
    await (await ask()).json(),
  ]).toEqual([401, { player: null, guests: [] }]);
});

test.each([
  {},
  { player: 'a; Domain=example.com', guests: [] },
  { player: null, guests: Array(21).fill('mbl_x') },
])('%j sets no cookie', async (keys) => {
  const answer = await save(keys);
  expect([answer.status, (await answer.json()).code, answer.headers.get('set-cookie')]).toEqual([
    400,
    'INVALID_INPUT',
    null,
  ]);
});
